package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class NextRoutesTest {
    @Test
    void theAppRouter() {
        check("""
            --- package.json
            {"dependencies": {"next": "15"}}
            --- src/app/page.tsx
            export default function Home() { return <p/>; } [[route GET / Home]]
            --- src/app/layout.tsx
            export default function Layout() { return <p/>; }
            --- src/app/(shop)/app/[...path]/page.tsx
            function Shop() { return <p/>; }
            export default Shop; [[route GET /app/{*path} Shop]]
            --- src/app/_drafts/page.tsx
            export default function Draft() { return <p/>; }
            --- src/app/feed/@modal/(..)photo/page.tsx
            export default function Photo() { return <p/>; } [[route GET /photo Photo]]
            --- src/app/api/items/[id]/route.ts
            export async function GET() {} [[route GET /api/items/{id} GET]]
            export const PUT = guarded(async () => {}); [[route PUT /api/items/{id} PUT]]
            function change() {}
            function DELETE() {}
            export { change as POST }; [[route POST /api/items/{id} change]]
            export const dynamic = 'auto';
            --- src/app/api/same/route.ts
            export { GET } from '../items/[id]/route'; [[route GET /api/same GET]]
            """);
    }

    @Test
    void thePagesRouterOnlyWhereNextIsUsed() {
        check("""
            --- apps/web/next.config.js
            const settings = { basePath: '/site' };
            module.exports = withPlugin(settings);
            --- apps/web/pages/posts/index.jsx
            export default function Posts() {} [[route GET /site/posts Posts]]
            --- apps/web/pages/_app.jsx
            export default function App() {}
            --- apps/web/pages/api/[[...rest]].js
            function answer(req, res) {}
            export default guarded(answer); [[route * /site/api/{*rest} answer]]
            --- apps/web/components/pages/Card.jsx
            export default function Card() {}
            --- apps/spa/package.json
            {"dependencies": {"react": "19"}}
            --- apps/spa/src/pages/About.jsx
            export default function About() {}
            """);
    }
}
