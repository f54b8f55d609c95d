from django.urls import include, path, re_path

from articles import views

app_name = "articles"

comment_patterns = [
    path("", views.Comments.as_view(), name="comments"),
]

urlpatterns = [
    path("", views.index, name="index"),
    path("<year:year>/", views.archive, name="year"),
    re_path(r"^(?P<year>[0-9]{4})/(?P<month>0[1-9]|1[0-2])/$", views.archive, name="month"),
    path("<slug:slug>/comments/", include(comment_patterns)),
]
