from django.urls import include, path
from django.views.decorators.cache import never_cache

from .views import index, profile, suspend
from .views import unsubscribe as leave

urlpatterns = [
    path(
        "<uuid:reader_id>/",
        include(
            [
                path("", never_cache(profile)),
                path("unsubscribe/<token>/", leave),
            ]
        ),
    ),
]


def desk_patterns():
    return [
        path("readers/", index),
        path("readers/<uuid:reader_id>/suspend/", suspend),
    ]
