package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class DjangoRoutesTest {
    @Test
    void includesModulesListsAndTuples() {
        check("""
            --- site/urls.py
            from django.contrib import admin
            from django.contrib.auth.decorators import login_required
            from django.urls import include, path, re_path
            from blog import views
            extra = [path("feed/", login_required(views.feed), name="feed")] [[route * /more/feed/ feed]]
            def tools():
                return [path("edit/", login_required(views.Edit.as_view()))] [[route POST /tools/edit/ Edit.post]] [[route * /tools/edit/ Edit]]
            urlpatterns = [
                path("admin/", admin.site.urls),
                path("blog/", include("blog.urls", namespace="main")),
                path("more/", include((extra, "more"))),
                path("tools/", include(tools())),
                path("in/", include([path("<path:rest>", views.feed)])), [[route * /in/{*rest} feed]]
            ]
            urlpatterns += [re_path(r"^y/(?P<year>\\d{4})/$", views.feed)] [[route * /y/{year}/ feed]]
            urlpatterns = urlpatterns + [path("again/", views.feed)] [[route * /again/ feed]]
            urlpatterns.append(path("last", view=views.feed)) [[route * /last feed]]
            --- blog/__init__.py
            --- blog/urls.py
            from django.urls import path
            from . import views
            app_name = "blog"
            urlpatterns = [
                path("<int:pk>/", views.Post.as_view(), name="post"), [[route GET /blog/{pk}/ Readable.get]] [[route DELETE /blog/{pk}/ Post.delete]]
            ]
            --- blog/views.py
            from django.views import View, generic
            def feed(request): pass
            class Readable(View):
                def get(self, request, pk): pass
            class Post(Readable):
                def delete(self, request, pk): pass
            class Edit(generic.FormView):
                def post(self, request): pass
            --- blog/hooks.py
            from django.urls import include, path
            from blog.views import feed
            def more_urls():
                inner = [path("first/", feed)] [[route * /{?}/hooked/first/ feed]]
                inner += [path("second/", feed)] [[route * /{?}/hooked/second/ feed]]
                return [path("hooked/", include(inner))]
            --- blog/files.py
            from pathlib import Path as path
            urlpatterns = [path("not", "routes")]
            --- blog/tests/test_views.py
            from django.test import TestCase
            from django.urls import reverse
            class ViewTest(TestCase):
                def setUp(self):
                    self.url = reverse("blog:post", args=[1])
                def test_all(self):
                    self.client.get("/y/2020/") [[requests feed]]
                    self.client.delete(self.url) [[requests Post.delete]]
                    self.client.get(reverse("main:post", args=[1]) + "?page=2") [[requests Readable.get]]
                    self.client.get(f"{reverse('more:feed')}?a=b") [[requests feed]]
                    self.client.get("%s?a=b" % reverse("more:feed")) [[requests feed]]
                    self.client.get(reverse("more:feed") + "other/")
                    self.client.get(reverse("feed"))
                    for url in ("/last", reverse("blog:post", args=[1])):
                        self.client.get(url) [[requests feed]] [[requests Readable.get]]
                    self.headers.get(reverse("more:feed"))
            """);
    }

    @Test
    void makesRoutesOfViewsets() {
        check("""
            --- urls.py
            from django.urls import include, path
            from rest_framework import routers
            from views import Books, Tags, ping
            router = routers.DefaultRouter()
            router.register(r"books", Books) [[route GET /api/books/ Books.list]] [[route GET /api/books/{isbn}/ Books]] [[route POST /api/books/{isbn}/lend-out/ Books.lend]] [[route DELETE /api/books/{isbn}/lend-out/ Books.take_back]]
            urlpatterns = [
                path("api/", include(router.urls)),
                path("tags/", Tags.as_view({"post": "create"})), [[route POST /tags/ Tags.create]]
                path("ping/", ping), [[route PUT /ping/ ping]]
            ]
            --- views.py
            from rest_framework import viewsets
            from rest_framework.decorators import action, api_view
            class Book: pass
            class Books(viewsets.ReadOnlyModelViewSet):
                queryset = Book.objects.filter(shown=True).all()
                lookup_field = "isbn"
                def list(self, request): pass
                @action(detail=True, methods=["post"], url_path="lend-out")
                def lend(self, request, isbn): pass
                @lend.mapping.delete
                def take_back(self, request, isbn): pass
            class Tags(viewsets.ViewSet):
                def create(self, request): pass
            @api_view(["PUT"])
            def ping(request): pass
            --- tests/test_books.py
            from django.urls import reverse
            def test_books(admin_client):
                admin_client.get(reverse("book-list")) [[requests Books.list]]
                admin_client.post(reverse("book-lend", args=[1])) [[requests Books.lend]]
            """);
    }
}
