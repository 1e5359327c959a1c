from django.contrib.admin.apps import SimpleAdminConfig


class DeskConfig(SimpleAdminConfig):
    """The URLs load the admin's screens, so that commands start without them."""

    default_site = "faqsite.desk.Desk"
