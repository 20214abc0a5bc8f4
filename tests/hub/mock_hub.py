"""An in-memory stand-in for the Hub on loopback. A repo named like `fail-403` answers with that status."""

import base64
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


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
        hub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if path == "/api/repos/create":
            req = json.loads(body)
            name = f"{req.get('organization') or 'tester'}/{req['name']}"
            hub.repos.setdefault(name, {"sha": "0" * 40, "files": {}})
            return self.reply(200, {"url": f"{hub.url}/{name}"})
        if path == "/api/validate-yaml":
            return self.reply(200, {"errors": [], "warnings": []})
        if path.startswith("/lfs/"):
            hub.blobs[path[5:]] = body
            return self.reply(200)
        if path.endswith(".git/info/lfs/objects/batch"):
            objects = [
                {**o, "actions": {"upload": {"href": f"{hub.url}/lfs/{o['oid']}"}}} for o in json.loads(body)["objects"]
            ]
            return self.reply(200, {"transfer": "basic", "objects": objects})
        m = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)(?:/([^/]+)/([^/]+)/?(.*))?", path)
        if not m or m[1] not in hub.repos:
            return self.missing("RepoNotFound")
        name, verb, _, rest = m.groups()
        repo = hub.repos[name]
        files = repo["files"]
        if verb in (None, "revision"):
            return self.reply(
                200, {"id": name, "sha": repo["sha"], "tags": [], "siblings": [{"rfilename": f} for f in files]}
            )
        if verb == "preupload":
            return self.reply(
                200,
                {
                    "files": [
                        {
                            "path": f["path"],
                            "shouldIgnore": False,
                            "uploadMode": "lfs" if f["path"].endswith((".safetensors", ".bin")) else "regular",
                        }
                        for f in json.loads(body)["files"]
                    ]
                },
            )
        if verb == "commit" and "/fail-" in name:
            return self.reply(int(name[-3:]), {"error": "the test says no"})
        if verb == "commit":
            for op in map(json.loads, body.splitlines()):
                v = op["value"]
                if op["key"] == "file":
                    files[v["path"]] = base64.b64decode(v["content"])
                elif op["key"] == "lfsFile":
                    files[v["path"]] = hub.blobs[v["oid"]]
            sha = repo["sha"] = hashlib.sha1(repo["sha"].encode() + body).hexdigest()
            return self.reply(200, {"commitOid": sha, "commitUrl": f"{hub.url}/{name}/commit/{sha}"})
        if verb == "tree" and not rest:
            return self.reply(
                200,
                [
                    {"type": "file", "path": f, "size": len(b), "oid": hashlib.sha1(b).hexdigest()}
                    for f, b in files.items()
                ],
            )
        if verb == "resolve" and rest in files:
            etag = hashlib.sha1(files[rest]).hexdigest()
            return self.reply(200, files[rest], {"ETag": f'"{etag}"', "X-Repo-Commit": repo["sha"]})
        self.missing("EntryNotFound", **{"X-Repo-Commit": repo["sha"]})

    do_GET = do_HEAD = do_POST = do_PUT = route


def start():
    hub = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    hub.url = f"http://127.0.0.1:{hub.server_port}"
    hub.repos, hub.blobs = {}, {}
    threading.Thread(target=hub.serve_forever, daemon=True).start()
    return hub
