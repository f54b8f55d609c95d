package dev.cairn.link.framework.python;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class PytestMarksTest {
    @Test
    void injectsFixturesIntoEachMarkedTest() {
        check("""
            --- tests/conftest.py
            import pytest
            @pytest.fixture
            def database(): pass
            @pytest.fixture
            def clock(): pass
            def helper(): pass
            --- tests/test_one.py
            import pytest
            @pytest.mark.usefixtures("database", "helper")
            def test_marked(): pass [[injects database]]
            def test_plain(): pass
            @pytest.mark.usefixtures("clock")
            class TestTime:
                def test_now(self): pass [[injects clock]]
                def prepare(self): pass
            --- tests/test_all.py
            import pytest
            pytestmark = [pytest.mark.usefixtures("database")]
            def test_any(): pass [[injects database]]
            """);
    }
}
