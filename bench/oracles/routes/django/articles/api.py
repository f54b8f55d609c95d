from django.http import JsonResponse
from django.urls import path, re_path
from django.views import View
from django.views.decorators.csrf import csrf_exempt


class ArticleResource(View):
    def get(self, request, pk):
        return JsonResponse(self.describe(pk))

    def delete(self, request, pk):
        return JsonResponse({"removed": pk})

    def describe(self, pk):
        return {"id": pk}


def feed(request, name):
    return JsonResponse({"feed": name})


urlpatterns = [
    path("articles/<int:pk>", csrf_exempt(ArticleResource.as_view())),
    re_path(r"^feeds/(?P<name>[^/]+)/latest\.json$", feed),
]
