package dev.cairn.link.framework.ruby;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class RubyFrameworksTest {
    private static final String CONTROLLERS = """
        --- app/controllers/application_controller.rb
        class ApplicationController
          def ping; end
        end
        --- app/controllers/posts_controller.rb
        class PostsController < ApplicationController
          def index; end
          def show; end
          def update; end
          def like; end
        end
        --- app/controllers/admin/categories_controller.rb
        module Admin
          class CategoriesController < ApplicationController
            def index; end
            def show; end
          end
        end
        """;

    @Test
    void resourcesNestAndMayBeShallow() {
        check(CONTROLLERS + """
            --- config/routes.rb
            Rails.application.routes.draw do
              concern :likable do
                post :like, on: :member [[route POST /p/{slug}/like PostsController.like]]
              end
              resources :posts, path: "p", param: :slug, only: :update, concerns: :likable do [[route PUT /p/{slug} PostsController.update]] [[route PATCH /p/{slug} PostsController.update]]
                collection { get :ping } [[route GET /p/ping ApplicationController.ping]]
                get "like" [[route GET /p/{post_slug}/like PostsController.like]]
                resources :categories, module: :admin, shallow: true, only: %i[index show] [[route GET /p/{post_slug}/categories Admin.CategoriesController.index]] [[route GET /categories/{id} Admin.CategoriesController.show]]
              end
              namespace :admin do
                resource :category, except: [:new, :create, :update, :destroy] [[route GET /admin/category Admin.CategoriesController.show]] [[route GET /admin/category/edit Admin.CategoriesController]]
              end
            end
            """);
    }

    @Test
    void verbsScopesLoopsAndDrawnFiles() {
        check(CONTROLLERS + """
            --- config/routes.rb
            Rails.application.routes.draw do
              root "posts#index" [[route GET / PostsController.index]]
              get "a/:id(/:tab)(.:format)" => "posts#show" [[route GET /a/{id}/{tab?} PostsController.show]]
              match "(in/:place)/b", :to => "posts#like", :via => :all [[route * /in/{place}/b PostsController.like]] [[route * /b PostsController.like]]
              get "posts/like" [[route GET /posts/like PostsController.like]]
              get "old/*rest", to: redirect("/") [[route GET /old/{*rest} config/routes.rb]]
              %w[index show].each do |action|
                put "c/#{action}", controller: "posts", action: action [[route PUT /c/index PostsController.index]] [[route PUT /c/show PostsController.show]]
              end
              scope "v1", module: "admin" do
                draw :admin
              end
              mount Blog::Engine => "/blog"
            end
            --- config/routes/admin.rb
            controller :categories do
              get "all", action: :index [[route GET /v1/all Admin.CategoriesController.index]]
            end
            --- blog/config/routes.rb
            Blog::Engine.routes.draw do
              get "feed", to: "feeds#show" [[route GET /blog/feed Blog.FeedsController.show]]
            end
            --- blog/app/controllers/blog/feeds_controller.rb
            module Blog
              class FeedsController
                def show; end
              end
            end
            --- lib/routes.rb
            get "posts/show"
            """);
    }

    @Test
    void testsRequestByPathHelperAndAction() {
        check(CONTROLLERS + """
            --- config/routes.rb
            Rails.application.routes.draw do
              resources :posts, only: [:index, :show] do [[route GET /posts PostsController.index]] [[route GET /posts/{id} PostsController.show]]
                post :like, on: :member [[route POST /posts/{id}/like PostsController.like]]
              end
              get "up", to: "posts#ping", as: :health [[route GET /up ApplicationController.ping]]
              put "up", to: "posts#update" [[route PUT /up PostsController.update]]
            end
            --- spec/requests/posts_spec.rb
            describe "posts" do
              it "works" do
                get "/posts.json?page=2" [[requests PostsController.index]]
                get "/posts/#{first.id}" [[requests PostsController.show]]
                get posts_path [[requests PostsController.index]]
                post like_post_url(first), params: {} [[requests PostsController.like]]
                put health_path [[requests PostsController.update]]
                cache.get "/posts"
                get("/posts") { "a stub" }
              end
            end
            --- test/controllers/admin/categories_controller_test.rb
            class CategoriesControllerTest
              def test_show
                get :show, params: { id: 1 } [[requests Admin.CategoriesController.show]]
              end
            end
            """);
    }
}
