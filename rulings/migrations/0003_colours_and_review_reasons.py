from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0002_history_for_every_record'),
    ]

    operations = [
        migrations.AddField(
            model_name='card',
            name='colours',
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name='review',
            name='is_relied_on',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='review',
            name='reason',
            field=models.PositiveSmallIntegerField(choices=[(1, 'Example now fails'), (6, 'Example ends differently'), (2, 'Card text changed'), (3, 'Cited rule removed or edited'), (7, 'Cited rule changed only in its examples or references'), (4, 'New rule beside a cited one'), (5, 'Only renumbered')]),
        ),
    ]
