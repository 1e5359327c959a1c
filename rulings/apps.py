from django.apps import AppConfig


class RulingsConfig(AppConfig):
    name = "rulings"
    verbose_name = "Rulings"

    def ready(self) -> None:
        from rulings.freshness import signals  # noqa: F401
