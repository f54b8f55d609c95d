from django.http import HttpResponse


def index(request):
    return HttpResponse("Readers")


def profile(request, reader_id):
    return HttpResponse("Profile")


def unsubscribe(request, reader_id, token):
    return HttpResponse("Goodbye")


def suspend(request, reader_id):
    return HttpResponse("Suspended")
