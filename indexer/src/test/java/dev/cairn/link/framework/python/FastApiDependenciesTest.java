package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class FastApiDependenciesTest {
    @Test
    void injectsByDefaultsAnnotationsAndAliases() {
        check("""
            --- app/deps.py
            from typing import Annotated
            from fastapi import Depends, Security
            from fastapi.security import OAuth2PasswordBearer
            scheme = OAuth2PasswordBearer("token")
            def get_db(): yield 1
            Db = Annotated[int, Depends(get_db)]
            type Token = Annotated[str, Depends(scheme)]
            def get_user(db: Db, token: Token): pass [[injects get_db]] [[injects scheme]]
            class Paging: pass
            class Role:
                def __call__(self, user=Security(get_user, scopes=["a"])): pass [[injects get_user]]
            admins = Role()
            def allowed(name):
                def check(): pass
                return check
            --- app/service.py
            from app.deps import Db
            def orders(db: Db, other: int = 3): pass [[injects get_db]]
            --- app/views.py
            from typing import Annotated
            from fastapi import Depends, Query
            from app import deps
            def view(
                paging: Annotated[deps.Paging, Depends()], [[injects Paging]]
                role: None = Depends(dependency=deps.admins), [[injects Role.__call__]]
                right=Depends(deps.allowed("x")), [[injects allowed.check]]
                query: Annotated[str, Query(deps.get_db)] = "",
            ): pass
            --- app/other.py
            from elsewhere import Depends
            from app.deps import get_db
            def plain(db=Depends(get_db)): pass
            """);
    }

    @Test
    void guardsEachHandlerBelowARouter() {
        check("""
            --- guards.py
            def of_app(): pass
            def of_include(): pass
            def of_router(): pass
            def of_route(): pass
            --- items.py
            from fastapi import APIRouter, Depends
            from guards import of_route, of_router
            router = APIRouter(dependencies=[Depends(of_router)])
            @router.get("/a", dependencies=[Depends(of_route)]) [[route GET /a first]] [[injects of_route]] [[injects of_router]] [[injects of_include]] [[injects of_app]]
            def first(): pass
            --- main.py
            from fastapi import Depends, FastAPI
            import items
            from guards import of_app, of_include
            GUARDS = [Depends(of_include)]
            app = FastAPI(dependencies=[Depends(of_app)])
            app.include_router(items.router, dependencies=GUARDS)
            @app.get("/b") [[route GET /b second]] [[injects of_app]]
            def second(): pass
            apart = FastAPI()
            app.mount("/apart", apart)
            @apart.get("/c") [[route GET /apart/c third]]
            def third(): pass
            """);
    }
}
