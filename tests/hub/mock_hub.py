"""An in-memory stand-in for the Hub on loopback, with tokens, private repositories, branches and the card's rules.

A commit to a repository named like `fail-403` gets that status.
"""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import yaml

TOKEN, USER = "dummy", "tester"
EMPTY = "0" * 40
HUB_NAME = r"(?:[\w-]+/)?[\w.-]+"
LISTS = {"language": r"[a-z]{2,3}|multilingual|code", "base_model": HUB_NAME, "datasets": HUB_NAME, "tags": r".+"}


def card_errors(card):
    """What the Hub would refuse in a card's metadata."""
    metadata = yaml.safe_load(card.split("---\n")[1]) if card.startswith("---\n") else {}
    checks = []
    for key, pattern in LISTS.items():
        values = metadata.get(key, [])
        checks += [(key, value, pattern) for value in (values if isinstance(values, list) else [values])]
    for model in metadata.get("model-index", []):
        checks.append(("name", model.get("name"), r".+"))
        for result in model["results"]:
            checks.append(("task.type", result["task"].get("type"), r".+"))
            checks.append(("dataset.type", result["dataset"].get("type"), HUB_NAME))
            checks.append(("dataset.name", result["dataset"].get("name"), r".+"))
            checks += [("metrics.type", metric.get("type"), r".+") for metric in result["metrics"]]
    return [
        {"message": f"{key} with value {value!r} fails to match {pattern}"}
        for key, value, pattern in checks
        if not (isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII))
    ]


@dataclass
class Repo:
    private: bool = False
    branches: dict = field(default_factory=lambda: {"main": EMPTY})
    commits: dict = field(default_factory=lambda: {EMPTY: {}})

    def files(self, revision="main"):
        return self.commits[self.branches.get(revision, revision)]

    def commit(self, files, branch="main"):
        sha = hashlib.sha1(f"{id(self)} {len(self.commits)}".encode()).hexdigest()
        self.commits[sha], self.branches[branch] = files, sha
        return sha


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def reply(self, code, body=b"", headers=None):
        if not isinstance(body, bytes):
            body = json.dumps(body).encode()
        self.send_response(code)
        for key, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(key, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def missing(self, code, **headers):
        self.reply(404, {"error": code}, {"X-Error-Code": code, **headers})

    def route(self):
        hub, path = self.server, urlsplit(self.path).path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        signed_in = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        if path == "/api/validate-yaml":
            errors = card_errors(json.loads(body)["content"])
            return self.reply(400 if errors else 200, {"errors": errors, "warnings": []})
        if path.startswith("/lfs/"):
            hub.blobs[path[5:]] = body
            return self.reply(200)
        if not signed_in and (self.command == "POST" or path == "/api/whoami-v2"):
            return self.reply(401, {"error": "Invalid credentials in Authorization header"})
        if path == "/api/whoami-v2":
            return self.reply(200, {"name": USER})
        if path == "/api/repos/create":
            return self.create(json.loads(body))
        if path.endswith(".git/info/lfs/objects/batch"):
            objects = [
                {**blob, "actions": {"upload": {"href": f"{hub.url}/lfs/{blob['oid']}"}}}
                for blob in json.loads(body)["objects"]
            ]
            return self.reply(200, {"transfer": "basic", "objects": objects})
        match = re.fullmatch(r"(?:/api/models|/api/datasets|/datasets)?/([^/]+/[^/]+)(?:/([^/]+)/([^/]+)/?(.*))?", path)
        if not match or match[1] not in hub.repos or (hub.repos[match[1]].private and not signed_in):
            return self.missing("RepoNotFound")
        name, verb, revision, rest = (unquote(part or "") for part in match.groups())
        self.route_in_repo(name, verb or "revision", revision or "main", rest, body)

    do_GET = do_HEAD = do_POST = do_PUT = route

    def create(self, request):
        """As on the Hub, a repository that exists keeps its visibility."""
        name = f"{request.get('organization') or USER}/{request['name']}"
        status = 409 if name in self.server.repos else 200
        self.server.repos.setdefault(name, Repo(private=request.get("visibility") == "private"))
        self.reply(status, {"url": f"{self.server.url}/{name}"})

    def route_in_repo(self, name, verb, revision, rest, body):
        repo = self.server.repos[name]
        if verb == "branch":
            status = 409 if revision in repo.branches else 200
            repo.branches.setdefault(revision, repo.branches["main"])
            return self.reply(status, {})
        sha = repo.branches.get(revision, revision)
        if sha not in repo.commits:
            return self.missing("RevisionNotFound")
        files = repo.commits[sha]
        if verb == "revision":
            siblings = [{"rfilename": path} for path in files]
            return self.reply(200, {"id": name, "sha": sha, "private": repo.private, "tags": [], "siblings": siblings})
        if verb == "preupload":
            paths = [file["path"] for file in json.loads(body)["files"]]
            modes = {path: "lfs" if path.endswith((".safetensors", ".bin")) else "regular" for path in paths}
            answers = [{"path": path, "shouldIgnore": False, "uploadMode": mode} for path, mode in modes.items()]
            return self.reply(200, {"files": answers})
        if verb == "commit":
            return self.commit(name, revision, body)
        if verb == "tree":
            inside = {path: data for path, data in files.items() if not rest or path.startswith(f"{rest}/")}
            if inside or not rest:
                listing = [
                    {"type": "file", "path": p, "size": len(data), "oid": digest(data)} for p, data in inside.items()
                ]
                return self.reply(200, listing)
        if verb == "resolve" and rest in files:
            return self.reply(200, files[rest], {"ETag": f'"{digest(files[rest])}"', "X-Repo-Commit": sha})
        self.missing("EntryNotFound", **{"X-Repo-Commit": sha})

    def commit(self, name, branch, body):
        if "/fail-" in name:
            return self.reply(int(name[-3:]), {"error": "the test says no"})
        repo = self.server.repos[name]
        files = dict(repo.files(branch))
        for operation in map(json.loads, body.splitlines()):
            kind, value = operation["key"], operation["value"]
            if kind == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            elif kind == "lfsFile":
                files[value["path"]] = self.server.blobs[value["oid"]]
            elif kind == "deletedFile":
                del files[value["path"]]
        if errors := card_errors(files.get("README.md", b"").decode()):
            return self.reply(400, {"error": str(errors)})
        sha = repo.commit(files, branch)
        self.reply(200, {"commitOid": sha, "commitUrl": f"{self.server.url}/{name}/commit/{sha}"})


def digest(data):
    return hashlib.sha1(data).hexdigest()


def start():
    hub = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    hub.url = f"http://127.0.0.1:{hub.server_port}"
    hub.repos, hub.blobs = {}, {}
    threading.Thread(target=hub.serve_forever, daemon=True).start()
    return hub
