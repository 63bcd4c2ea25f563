import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.tools.lock import LOCK, RENEW, applies, locked, wanted

each_python = pytest.mark.parametrize("python", ["3.11", "3.13"])


@each_python
def test_the_lock_holds_what_pyproject_asks_for(python):
    versions = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in locked(python)}
    for need in map(Requirement, wanted()):
        if applies(need, python):
            version = versions.get(canonicalize_name(need.name))
            assert version and version in need.specifier, f"{need} is not locked. Run: {RENEW}"


@each_python
def test_every_library_has_one_version_and_its_hashes(python):
    for pin, hashes in locked(python).items():
        assert [part.operator for part in pin.specifier] == ["=="] and hashes, pin


def test_the_lock_names_no_host():
    assert "//" not in LOCK.read_text(encoding="utf-8")
