import hashlib
import re

from django.db import migrations, models

from engine.library import UNSCRIPTED, CardRecord


def describe_scripts(apps, schema_editor):
    """Until now, a script that an import made said so in its first line, with a digest of the rest."""
    versions = apps.get_model("rulings", "CardVersion").objects
    scripted = list(versions.exclude(script__in=["", UNSCRIPTED]))
    for version in scripted:
        first_line, _, body = version.script.partition("\n")
        digest = hashlib.sha256(body.encode()).hexdigest()[:8]
        is_compiled = first_line == f"# From a card list ({digest}); imports update it until it is edited."
        version.origin = "compiled" if is_compiled else "written"
        version.compiled_digest = hashlib.sha256(version.script.encode()).hexdigest()[:16] if is_compiled else ""
        version.engine = "partial" if re.search(r"^omits:(?! *\[ *\])", version.script, re.MULTILINE) else "complete"
        names = sorted(CardRecord("", {"": version.script}).other_names)
        version.other_names = "".join(f"|{name}|" for name in names)
    versions.bulk_update(scripted, ["origin", "compiled_digest", "engine", "other_names"], 200)


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0004_the_table'),
    ]

    operations = [
        migrations.AddField(
            model_name='cardversion',
            name='compiled_digest',
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='engine',
            field=models.CharField(choices=[('complete', 'Plays fully'), ('partial', 'Plays in part'), ('none', 'Does not play yet')], default='none', editable=False, max_length=8),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='origin',
            field=models.CharField(blank=True, choices=[('written', 'Written'), ('compiled', 'Compiled')], editable=False, max_length=8),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='other_names',
            field=models.TextField(blank=True, editable=False),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='outdated_wordings',
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='printed',
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='script_outdated',
            field=models.BooleanField(default=False, help_text='The card changed after its script was written. Editing the script clears this too.', verbose_name='script needs review'),
        ),
        migrations.AddField(
            model_name='cardversion',
            name='wordings',
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.RunPython(describe_scripts, migrations.RunPython.noop),
    ]
