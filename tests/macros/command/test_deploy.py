import pytest

from tests.macros.sites import contents, git_environment, make_site, run, veneer
from veneer.macros.command import deploy
from veneer.macros.command.deploy import pages_address

AS_MO = "git", "-c", "user.name=Mo", "-c", "user.email=mo@example.org"


@pytest.fixture
def remote(tmp_path, monkeypatch):
    for name, value in git_environment(tmp_path, tmp_path / "remote.git").items():
        monkeypatch.setenv(name, value)
    run("git", "init", "--bare", tmp_path / "remote.git")
    return tmp_path / "remote.git"


@pytest.fixture
def site(tmp_path, remote):
    folder = make_site(tmp_path / "owls")
    run("git", "init", cwd=folder)
    run("git", "remote", "add", "origin", "git@github.com:YOU/our-table.git", cwd=folder)
    return folder


def commits(remote):
    return run("git", "rev-list", "--all", cwd=remote).split()


def published(remote, path):
    return run("git", "show", f"gh-pages:{path}", cwd=remote)


def push_as_someone_else(remote, name, text):
    clone = remote.with_name("clone")
    run("git", "clone", *(["--branch", "gh-pages"] if commits(remote) else []), remote, clone)
    (clone / name).write_text(text)
    run("git", "add", name, cwd=clone)
    run(*AS_MO, "commit", "-m", "By hand", cwd=clone)
    run("git", "push", "origin", "HEAD:refs/heads/gh-pages", cwd=clone)


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://github.com/Mo/Owls.git", "https://mo.github.io/Owls/"),
        ("https://mo:token@github.com/mo/owls/", "https://mo.github.io/owls/"),
        ("git@github.com:mo/owls.v2.git", "https://mo.github.io/owls.v2/"),
        ("ssh://git@ssh.github.com:443/mo/owls", "https://mo.github.io/owls/"),
        ("git@github.com:42/owls", "https://42.github.io/owls/"),
        ("git@github.com:Mo/MO.github.io.git", "https://mo.github.io/"),
        ("https://notgithub.com/mo/owls", None),
        ("/srv/owls.git", None),
    ],
)
def test_the_address_follows_from_the_remote(url, address):
    assert pages_address(url) == address


def test_deploy_publishes_prints_the_address_and_leaves_the_gms_folder_alone(site, remote):
    before = contents(site)
    result = veneer("deploy", site)
    assert "https://you.github.io/our-table/\n" in result.stdout
    assert "█" in result.stdout
    assert "https://you.github.io/our-table/owls/" in published(remote, "sitemap.xml")
    assert published(remote, ".nojekyll") == ""
    assert contents(site) == before


def test_each_deploy_adds_to_the_history_and_only_if_something_changed(site, remote):
    make_site(site, {"docs/old.md": "Old"})
    veneer("deploy", site)
    first = commits(remote)
    assert "up to date" in veneer("deploy", site).stdout
    (site / "docs/old.md").rename(site / "docs/new.md")
    veneer("deploy", site)
    assert commits(remote)[1:] == first
    folders = run("git", "ls-tree", "--name-only", "gh-pages", cwd=remote).split()
    assert ("new" in folders, "old" in folders) == (True, False)


def test_a_domain_in_docs_is_the_address(site, remote):
    make_site(site, {"docs/CNAME": "owls.example.org\r\n"})
    assert "https://owls.example.org/\n" in veneer("deploy", site).stdout
    assert published(remote, "CNAME") == "owls.example.org"


def test_a_domain_taken_out_of_docs_is_the_address_no_longer(site):
    veneer("deploy", make_site(site, {"docs/CNAME": "owls.example.org"}))
    (site / "docs/CNAME").unlink()
    assert "https://you.github.io/our-table/\n" in veneer("deploy", site).stdout


def test_a_domain_set_on_github_is_kept(site, remote):
    veneer("deploy", site)
    push_as_someone_else(remote, "CNAME", "owls.example.org")
    assert "https://owls.example.org/\n" in veneer("deploy", site).stdout
    assert published(remote, "CNAME") == "owls.example.org"


def test_a_branch_that_veneer_did_not_write_is_left_alone(site, remote):
    push_as_someone_else(remote, "index.html", "My blog")
    assert "not written by Veneer" in veneer("deploy", site).stderr
    assert len(commits(remote)) == 1


def test_another_sites_branch_is_left_alone(site, remote):
    veneer("deploy", site)
    make_site(site, {"data/site.yaml": "version: 1\nid: bats\n"})
    assert "another Veneer site" in veneer("deploy", site).stderr
    assert len(commits(remote)) == 1


def test_a_push_made_during_the_build_is_not_overwritten(site, remote, monkeypatch):
    build_site = deploy.build_site

    def overtaken(*arguments, **options):
        push_as_someone_else(remote, "index.html", "First")
        build_site(*arguments, **options)

    monkeypatch.setattr(deploy, "build_site", overtaken)
    assert veneer("deploy", site).exit_code == 1
    assert published(remote, "index.html") == "First"


def test_a_broken_site_is_not_published(site, remote):
    assert veneer("deploy", make_site(site, {"docs/a.md": "{{ broken }}"})).exit_code == 1
    assert not commits(remote)


def test_a_remote_elsewhere_works_but_has_no_known_address(site, remote):
    run("git", "remote", "set-url", "origin", "../remote.git", cwd=site)
    assert "site_url" in veneer("deploy", site).stdout
    assert len(commits(remote)) == 1


def test_the_hooks_of_a_strangers_repository_do_not_run(site, remote):
    hook = site / ".git/hooks/pre-push"
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    assert veneer("deploy", site).exit_code == 0
    run("git", "init", "--bare", site / "inner.git")
    run("git", "remote", "set-url", "origin", "inner.git", cwd=site)
    assert "inside the site" in veneer("deploy", site).stderr


def test_with_no_remote_it_says_how_to_add_one(tmp_path, remote):
    assert "git remote add origin" in veneer("deploy", make_site(tmp_path / "plain")).stderr
