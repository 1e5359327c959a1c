"""The one screen on which a ruling is written, with its examples."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string

from engine.names import did_you_mean
from rulings.admin.common import TextArea, typed_text
from rulings.admin.revised_form import RevisedForm
from rulings.content import store
from rulings.files.ruling_file import RulingFile
from rulings.models import Game, Ruling, Status
from rulings.models.slugs import free_slug
from rulings.text import prose
from rulings.verdicts import publishing
from rulings.verdicts.library import SiteLibrary


class ExamplesWidget(forms.Widget):
    """A textarea for each example, and an empty one for the next."""

    template_name = "admin/examples_widget.html"
    use_fieldset = True

    def format_value(self, value: Any) -> Any:
        return [*(value or ()), ""]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return [typed_text(text) for text in data.getlist(name) if text.strip()]

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        return render_to_string(self.template_name, self.get_context(name, value, attrs))


class ExamplesField(forms.Field):
    widget = ExamplesWidget

    def validate(self, value: list[str]) -> None:
        if fault := publishing.size_fault(value):
            raise ValidationError(fault)


class RulingForm(RevisedForm):
    example_texts = ExamplesField(label="Examples", required=False)
    without_example = forms.BooleanField(
        label="Publish with no example", required=False, help_text="Players will see it as “not replayed”."
    )
    may_publish = False

    class Meta:
        field_classes = {"explanation": TextArea, "also_asked": TextArea}
        widgets = {
            "question": forms.TextInput({"class": "wide-text"}),
            "answer": forms.TextInput({"class": "wide-text"}),
            "explanation": forms.Textarea({"data-editor": "prose"}),
            "also_asked": forms.Textarea({"rows": 5, "class": "wide-text"}),
            "source_title": forms.TextInput({"class": "wide-text"}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.before = RulingFile(**self.was) if self.was else RulingFile(game="", slug="", question="", answer="")
        self.initial["example_texts"] = self.before.examples
        self.warnings: list[str] = []
        if isinstance(status := self.fields.get("status"), forms.ChoiceField):
            allowed = publishing.statuses_after(self.before.status) if self.may_publish else [Status.DRAFT]
            status.choices = [(each.value, each.label) for each in allowed]
        for name in ("edition", "superseded_in"):
            if self.is_stored and isinstance(field := self.fields.get(name), forms.ModelChoiceField):
                field.queryset = self.instance.game.editions.all()

    def clean(self) -> Any:
        data = super().clean()
        game = data.get("game") or (self.instance.game if self.instance.pk else None)
        if game:
            data["edition"] = data.get("edition") or game.current_edition
            self._check_ties(game, data)
            self._check_slug(game, data)
            self._check_publishing(game, data)
            self._check_links(game, data.get("explanation", ""))
        return data

    def _check_ties(self, game: Game, data: dict[str, Any]) -> None:
        for name in ("edition", "superseded_in", "successor", "cards", "mentions", "topics", "rules"):
            value: Any = data.get(name)
            for each in [value] if hasattr(value, "pk") else value or ():
                if (each.edition if name == "rules" else each).game_id != game.pk:
                    self.add_error(name, f"“{each}” does not belong to {game}.")

    def _check_slug(self, game: Game, data: dict[str, Any]) -> None:
        def is_taken(slug: str) -> bool:
            return store.find_ruling(game, slug) not in (None, self.instance)

        if data.get("slug") and is_taken(data["slug"]):
            self.add_error("slug", "Another ruling of this game has, or once had, this address.")
        elif "slug" in data and not data["slug"]:
            data["slug"] = self.instance.slug or free_slug(data.get("question", ""), is_taken)

    def _check_publishing(self, game: Game, data: dict[str, Any]) -> None:
        if "example_texts" not in data or "status" not in data:
            return
        examples, before, library = data["example_texts"], self.before, SiteLibrary()
        ruling = Ruling(self.instance.pk, game=game, status=data["status"], edition=data["edition"])
        ruling.successor = data.get("successor")
        for refusal in publishing.refusals(ruling, examples, before, library):
            if isinstance(refusal, publishing.DoesNotHold):
                way_out = "save it as a draft" if before.status == "draft" else "supersede the ruling"
                self.add_error("example_texts", f"{refusal.message} Mend the example, or {way_out}.")
            else:
                self.add_error(refusal.field.replace("example", "example_texts"), refusal.message)
        if not publishing.must_hold(ruling.status, examples, before.status, before.examples):
            if fault := publishing.first_fault(ruling, examples, library):
                self.warnings.append(f"Its {fault}")
        elif not examples and not data.get("without_example"):
            self.add_error(
                "without_example", "This ruling has no example. Add one, or tick this box to publish it anyway."
            )

    def _check_links(self, game: Game, explanation: str) -> None:
        links = prose.Prose(game, [explanation])
        for name in dict.fromkeys(prose.card_names(explanation)):
            if not links.card(name):
                hint = did_you_mean(name, game.cards.values_list("name", flat=True))
                self.warnings.append(f"[[{name}]] links to nothing: {game} has no such card.{hint}")
