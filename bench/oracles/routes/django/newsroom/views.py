from django.http import HttpResponse
from django.views.generic import TemplateView


class AboutView(TemplateView):
    template_name = "about.html"


def front_page(request):
    return HttpResponse("News")


def health(request):
    return HttpResponse("ok")


def page(request, location):
    return HttpResponse(location, content_type="text/plain")
