from django.http import HttpResponse
from django.views import View
from django.views.decorators.cache import cache_page


@cache_page(60)
def index(request, section=None):
    return HttpResponse("Articles")


def archive(request, year, month=None, section=None):
    return HttpResponse("Archive")


class Comments(View):
    def get(self, request, slug, section=None):
        return HttpResponse("Comments")

    def post(self, request, slug, section=None):
        return HttpResponse(status=201)
