from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rulings", "0007_also_asked"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitestate",
            name="cards_stamp",
            field=models.CharField(default="", max_length=32),
        ),
    ]
