package dev.cairn.source.packages.python;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VirtualEnvironmentsTest {
    @TempDir
    Path scratch;

    private static final String SALT = """
                === .venv/pyvenv.cfg
                === .venv/lib/python3.12/site-packages/Py_Salt-1.4.2.dist-info/METADATA
                Name: Py_Salt
                Version: 1.4.2

                Version: a word of its description
                === .venv/lib/python3.12/site-packages/Py_Salt-1.4.2.dist-info/RECORD
                salt/__init__.py,,
                === .venv/lib/python3.12/site-packages/salt/__init__.py
                """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pyproject.toml\n[project]\ndependencies = [\"Py.Salt[fast] >= 1 ; os_name == 'posix'\"]",
                "pyproject.toml\n[project.optional-dependencies]\nall = [\"py-salt\"]",
                "pyproject.toml\n[dependency-groups]\ndev = [{include-group = \"test\"}, \"py-salt\"]",
                "pyproject.toml\n[tool.poetry.dependencies]\npython = \"^3.12\"\npy_salt = {version = \"^1\"}",
                "pyproject.toml\n[tool.poetry.group.dev.dependencies]\npy_salt = \"^1\"",
                "Pipfile\n[dev-packages]\nPy-Salt = \"*\"",
                "setup.cfg\n[metadata]\nname = app\n[options]\ninstall_requires =\n    py-salt>=1\nzip_safe = no",
                "setup.py\nsetup(name='app', install_requires=[\n    'py-salt>=1',  # not 'mill'\n])",
                "requirements.txt\n# mill\n--no-index\n-e .\n./mill\nmill-1.0-py3-none-any.whl\npy-salt==1.0 \\\n    --hash=sha256:00",
                "requirements/dev.txt\n-e git+ssh://example.test/salt.git#egg=py-salt",
                "requirements.txt\n-r more/pins.txt\n=== more/pins.txt\n-r ../requirements.txt\npy-salt @ file:///salt"
            })
    void everyKindOfManifestLeadsToTheInstalledVersion(String manifest) {
        project(SALT + "=== " + manifest + "\n").check("""
                py-salt 1.4.2 as salt -> .venv/lib/python3.12/site-packages [salt/__init__.py]
                """);
    }

    @Test
    void onlyALockOrAWantedExtraLeadsFurther() {
        project("""
                === pyproject.toml
                [project]
                name = "app"
                dependencies = ["salt[fast]"]
                === uv.lock
                package = [{name = "app"}, {name = "locked"}, {name = "only-on-windows"}]
                === venv/pyvenv.cfg
                === venv/Lib/site-packages/salt-1.dist-info/METADATA
                Version: 1
                Requires-Dist: mill>=1; extra == "fast"
                Requires-Dist: stray; extra == 'docs'
                === venv/Lib/site-packages/salt-1.dist-info/RECORD
                salt.py,,
                === venv/Lib/site-packages/mill-1.dist-info/RECORD
                mill.py,,
                === venv/Lib/site-packages/locked-1.dist-info/RECORD
                locked.py,,
                === venv/Lib/site-packages/stray-1.dist-info/RECORD
                stray.py,,
                === venv/Lib/site-packages/salt.py
                === venv/Lib/site-packages/mill.py
                === venv/Lib/site-packages/locked.py
                === venv/Lib/site-packages/stray.py
                """).check("""
                salt 1 -> venv/Lib/site-packages [salt.py]
                (indirect) locked -> venv/Lib/site-packages [locked.py]
                (indirect) mill -> venv/Lib/site-packages [mill.py]
                """);
    }

    @Test
    void aSharedNamespaceAndPathsOutOfSitePackagesAreNotItsSource() {
        project("""
                === requirements.txt
                salt
                === ~/private/__init__.py
                === ~/private.py
                === venv/pyvenv.cfg
                === venv/Lib/site-packages/salt-1.dist-info/RECORD
                spices/salt/__init__.py,,
                ../../../../home/private.py,,
                ../../Scripts/salt.py,,
                linked/__init__.py,,
                alone.py,,
                === venv/Scripts/salt.py
                === venv/Lib/site-packages/spices/salt/__init__.py
                === venv/Lib/site-packages/spices/pepper/__init__.py
                === venv/Lib/site-packages/linked -> ~/private
                === venv/Lib/site-packages/alone.py -> ~/private.py
                """).check("""
                salt as alone,linked,spices.salt -> venv/Lib/site-packages [spices/salt/__init__.py]
                """);
    }

    @Test
    void eachReasonForNoSourceHasItsRemedy() {
        project("""
                === requirements.txt
                absent
                compiled
                edited
                === poetry.lock
                === venv/pyvenv.cfg
                === venv/Lib/site-packages/compiled-2.dist-info/METADATA
                Version: 2
                === venv/Lib/site-packages/compiled-2.dist-info/RECORD
                _fast.cpython-312-x86_64-linux-gnu.so,,
                === venv/Lib/site-packages/edited-1.dist-info/RECORD
                __editable___edited_finder.py,,
                === venv/Lib/site-packages/edited-1.dist-info/direct_url.json
                {"dir_info": {"editable": true}}
                """).check("""
                absent -> absent is not installed. Run `poetry install`.
                compiled 2 as _fast -> compiled 2 has no Python source or stubs. \
                Install its stubs, if it has any, or see its manual.
                edited -> edited is installed as editable, from a folder of its own. \
                Add `--root` with that folder to the server's arguments.
                """);
    }

    @Test
    void anEnvironmentElsewhereNeedsItsVariableAndAnAllow() {
        project(SALT.replace("=== .venv", "=== ~/env") + "=== requirements.txt\npy-salt\n")
                .check("""
                py-salt as py_salt,salt -> py-salt is not installed in a virtual environment in this folder. Create one here \
                and run `pip install py-salt`, or set VIRTUAL_ENV for the server and add `--allow` with that folder.
                """)
                .variable("VIRTUAL_ENV", "~/env")
                .check("""
                py-salt as py_salt,salt -> The source of py-salt is outside this server's folders. \
                Add `--allow ~/env` to the server's arguments.
                """)
                .allow("~/env")
                .check("""
                py-salt 1.4.2 as salt -> ~/env/lib/python3.12/site-packages [salt/__init__.py]
                """);
    }

    @Test
    void neitherALinkedEnvironmentNorAnIncludeIsReadOutsideTheFolder() {
        project(SALT.replace("=== .venv", "=== ~/env") + """
                === .venv -> ~/env
                === requirements.txt
                py-salt
                -r ../home/private.txt
                === ~/private.txt
                private
                """).check("""
                py-salt as py_salt,salt -> The source of py-salt is outside this server's folders. \
                Add `--allow ~/env` to the server's arguments.
                """);
    }

    @Test
    void aModuleUsesTheEnvironmentAboveItAndBrokenFilesCostOnlyThemselves() {
        project(SALT + """
                === pyproject.toml
                [project
                === backend/uv.lock
                not TOML
                === backend/requirements.txt
                py-salt
                """).check("""
                backend: py-salt 1.4.2 as salt -> .venv/lib/python3.12/site-packages [salt/__init__.py]
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new VirtualEnvironments(), scratch, files);
    }
}
