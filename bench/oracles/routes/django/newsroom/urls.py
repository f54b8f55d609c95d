from articles import api
from django.conf import settings
from django.urls import include, path, re_path, register_converter
from readers.urls import desk_patterns

from . import views
from .converters import YearConverter
from .paths import API, API_VERSION

register_converter(YearConverter, "year")

urlpatterns = [
    path("", views.front_page, name="front"),
    path("about/", views.AboutView.as_view(), name="about"),
    path("articles/", include("articles.urls")),
    path("sections/<slug:section>/", include("articles.urls", namespace="section")),
    path(f"{API}{API_VERSION}/", include(api.urlpatterns)),
    re_path(r"^readers/", include("readers.urls")),
    path(settings.DESK_URL, include((desk_patterns(), "desk"))),
]

urlpatterns += [
    path("health", views.health),
    path("healthz", view=views.health),
]
urlpatterns.append(path("pages/<path:location>", views.page))
