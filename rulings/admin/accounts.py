"""Django's screens for users and groups, with the same history and the same warning as any other record."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group, User

from rulings.admin.revised import RevisedAdmin
from rulings.admin.revised_form import RevisedForm

admin.site.unregister([User, Group])


class AccountForm(RevisedForm, UserChangeForm[User]):
    pass


@admin.register(User)
class AccountAdmin(RevisedAdmin, auth.UserAdmin[Any]):
    form = AccountForm
    readonly_fields = ["last_login", "date_joined"]


@admin.register(Group)
class GroupAdmin(RevisedAdmin, auth.GroupAdmin):
    pass
