package dev.cairn.link.framework.php;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class PhpFrameworksTest {
    private static final String CONTROLLERS = """
        --- app/Http/Controllers/Posts.php
        <?php namespace App\\Http\\Controllers;
        class Posts {
            function index() {}
            function show() {}
            function destroy() {}
            function __invoke() {}
        }
        """;

    @Test
    void groupsActionsAndLoadedFiles() {
        check(CONTROLLERS + """
            --- routes/web.php
            <?php
            use App\\Http\\Controllers\\Posts;
            use Illuminate\\Support\\Facades\\Route;
            Route::get('/', Posts::class); [[route GET / Posts.__invoke]]
            Route::middleware('auth')->prefix('admin')->group(function () {
                Route::group(['prefix' => '{team:slug}'], function () {
                    Route::match(['get', 'post'], 'a/{id?}', [Posts::class, 'show']); [[route GET /admin/{team}/a/{id?} Posts.show]] [[route POST /admin/{team}/a/{id?} Posts.show]]
                });
                Route::controller(Posts::class)->group(fn () => Route::put('b', 'index')); [[route PUT /admin/b Posts.index]]
                require __DIR__ . '/more.php';
            });
            Route::any('files/{path}', 'Posts@show')->where('path', '.*'); [[route * /files/{*path} Posts.show]]
            Route::view('about', 'about'); [[route GET /about routes/web.php]]
            Cache::get('/posts', 'Posts@show');
            --- routes/more.php
            <?php
            Route::get('c', ['uses' => 'Posts@index']); [[route GET /admin/c Posts.index]]
            --- routes/api.php
            <?php
            Route::get('d', [\\App\\Http\\Controllers\\Posts::class, 'index']); [[route GET /api/d Posts.index]]
            """);
    }

    @Test
    void resourcesAndAnotherPrefixForTheApi() {
        check(CONTROLLERS + """
            --- bootstrap/app.php
            <?php
            return Application::configure()->withRouting(api: __DIR__ . '/../routes/api.php', apiPrefix: 'v2');
            --- routes/api.php
            <?php
            use App\\Http\\Controllers\\Posts;
            Route::apiResource('posts', Posts::class)->except('store', 'update', 'destroy'); [[route GET /v2/posts Posts.index]] [[route GET /v2/posts/{post} Posts.show]]
            Route::resource('teams.stories', Posts::class, ['only' => ['index', 'destroy']])->shallow(); [[route GET /v2/teams/{team}/stories Posts.index]] [[route DELETE /v2/stories/{story} Posts.destroy]]
            Route::singleton('profile', Posts::class)->only(['show']); [[route GET /v2/profile Posts.show]]
            """);
    }

    @Test
    void requestsByPathAndByName() {
        check(CONTROLLERS + """
            --- app/Providers/Routes.php
            <?php
            Route::prefix('v1')->name('v1.')->group(base_path('routes/api.php'));
            --- routes/api.php
            <?php
            use App\\Http\\Controllers\\Posts;
            Route::get('posts', [Posts::class, 'index'])->name('all'); [[route GET /v1/posts Posts.index]]
            Route::resource('posts', Posts::class)->only('destroy'); [[route DELETE /v1/posts/{post} Posts.destroy]]
            --- app/Sync.php
            <?php
            function sync($base) {
                Http::withToken('t')->get($base . '/v1/posts'); [[requests Posts.index]]
                Http::get('https://api.github.com/v1/posts');
            }
            --- tests/PostsTest.php
            <?php
            class PostsTest {
                function testAll($post) {
                    $this->getJson('v1/posts'); [[requests Posts.index]]
                    $this->actingAs($post->user)->json('DELETE', "/v1/posts/{$post->id}"); [[requests Posts.destroy]]
                    $this->get(route('v1.all')); [[requests Posts.index]]
                    $this->delete(route('v1.posts.destroy', $post)); [[requests Posts.destroy]]
                    $this->cache->get('/v1/posts');
                }
            }
            """);
    }
}
