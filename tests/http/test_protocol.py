"""HTTP as browsers, caches and proxies expect it."""

from urllib.parse import quote

from harness import ApiTest, Daemon, Reply, SharedDaemonTest

QUERY = "/sizeof?expr=1"
PAGE = {"Origin": "https://course.example"}
PREFLIGHT = PAGE | {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}


class Methods(SharedDaemonTest):
    def test_head_is_get_without_the_body(self) -> None:
        got = self.daemon.request("GET", QUERY)
        with self.daemon.open_socket() as link:
            link.sendall(f"HEAD {QUERY} HTTP/1.0\r\n\r\n".encode())
            head, _, body = link.makefile("rb").read().decode().partition("\r\n\r\n")
        self.assertEqual(body, "")
        for name in ("Content-Length", "Content-Type", "ETag", "Cache-Control"):
            self.assertIn(f"{name}: {got.headers[name]}", head)

    def test_options_lists_the_methods(self) -> None:
        for path, allowed in (("/sizeof", "GET, HEAD, POST"), ("/sessions/abc", "GET, HEAD, DELETE"),
                              ("*", "GET, HEAD, POST, DELETE")):
            reply = self.daemon.request("OPTIONS", path)
            self.assertEqual((reply.status, reply.headers["Allow"]), (204, f"{allowed}, OPTIONS"))
        self.assert_problem(self.daemon.request("OPTIONS", "/nowhere"), 404, "not_found")

    def test_a_target_may_be_a_whole_url(self) -> None:
        for start in ("http://127.0.0.1:8080", "HTTPS://localhost", "http://[::1]:1"):
            self.assertEqual(self.daemon.request("GET", f"{start}/sizeof?expr=8/2")["expr"], "8/2")
            for root in ("", "/", "?a=/b"):
                self.assertIn(b"/sizeof", self.daemon.request("GET", start + root).body)
        self.assert_problem(self.daemon.request("GET", "http://localhost/nowhere"), 404, "not_found", "at /nowhere.")

    def test_a_list_may_take_several_lines(self) -> None:
        def ask(target: str, name: str, *lines: str) -> Reply:
            return self.daemon.request("GET", target, dict(zip((name, name.lower(), name.upper()), lines)))

        tag = self.daemon.request("GET", QUERY).headers["ETag"]
        for place in range(3):
            def among(other: str, wanted: str) -> list[str]:
                return [wanted if index == place else other for index in range(3)]

            self.assertEqual(ask(QUERY, "If-None-Match", *among('"other"', tag)).status, 304)
            self.assertIn("text/plain", ask(QUERY, "Accept", *among("*/*;q=0.1", "text/plain")).headers["Content-Type"])
            packed = ask("/embed.js", "Accept-Encoding", *among("br", "gzip"))
            self.assertEqual(packed.headers["Content-Encoding"], "gzip")

    def test_nothing_is_sniffed(self) -> None:
        for target in (QUERY, "/", "/nowhere", "/metrics"):
            self.assertEqual(self.daemon.request("GET", target).headers["X-Content-Type-Options"], "nosniff")

    def test_a_body_of_uncertain_length_is_refused(self) -> None:
        reply = self.daemon.request("POST", "/run", {"Transfer-Encoding": "gzip"})  # from 1.0 libmicrohttpd answers it
        self.assertEqual((reply.status, reply.headers["Connection"]), (400, "close"))
        self.assertIn(b"Transfer-Encoding", reply.body)
        both = {"Transfer-Encoding": "chunked", "Content-Length": "0"}
        self.assert_problem(self.daemon.request("POST", "/run", both), 400, "bad_request", "Transfer-Encoding")
        for name, first, second in (("Content-Length", "0", "5"), ("Transfer-Encoding", "chunked", "gzip")):
            reply = self.daemon.request("POST", "/run", {name: first, name.lower(): second}, "0\r\n\r\n")
            self.assert_problem(reply, 400, "bad_request", name)


class Caching(SharedDaemonTest):
    def test_an_unchanged_answer_is_not_sent_again(self) -> None:
        first = self.daemon.request("GET", QUERY)
        tag = first.headers["ETag"]
        self.assertEqual(first.headers["Cache-Control"], "public, max-age=3600")
        for known in (tag, f"W/{tag}", f'"other", {tag}', "*"):
            again = self.daemon.request("GET", QUERY, {"If-None-Match": known})
            self.assertEqual((again.status, again.body), (304, b""))
            for name in ("ETag", "Cache-Control", "Vary"):
                self.assertEqual(again.headers[name], first.headers[name])
        self.assertEqual(self.daemon.request("GET", "/sizeof?expr=2", {"If-None-Match": tag}).status, 200)

    def test_a_304_leaves_the_connection_fit_for_use(self) -> None:
        link = self.daemon.connect()
        self.addCleanup(link.close)
        for headers, status in (({"If-None-Match": "*"}, 304), ({}, 200)):
            link.request("GET", QUERY, headers=headers)
            reply = link.getresponse()
            reply.read()
            self.assertEqual((reply.status, reply.will_close), (status, False))

    def test_each_format_has_its_own_tag(self) -> None:
        text = self.daemon.request("GET", QUERY, {"Accept": "text/plain"})
        self.assertEqual(text.headers["Vary"], "Accept")
        self.assertEqual(self.daemon.request("GET", QUERY, {"If-None-Match": text.headers["ETag"]}).status, 200)

    def test_what_can_change_is_never_stored(self) -> None:
        session = self.daemon.new_session()
        for method, target, body in (("GET", session, None), ("GET", "/sessions/gone", None), ("GET", "/healthz", None),
                                     ("GET", "/metrics", None), ("GET", "/nowhere", None), ("POST", QUERY, None),
                                     ("GET", "/sizeof", "[]")):
            with self.subTest(target):
                reply = self.daemon.request(method, target, {"If-None-Match": "*"}, body)
                self.assertNotEqual(reply.status, 304)
                self.assertEqual((reply.headers["Cache-Control"], reply.headers["ETag"]), ("no-store", None))

    def test_a_mistake_in_the_source_lasts(self) -> None:
        reply = self.daemon.request("GET", "/sizeof?expr=1/0", {"If-None-Match": "*"})
        self.assertEqual((reply.status, reply.headers["Cache-Control"]), (422, "public, max-age=3600"))


class LongUrls(SharedDaemonTest):
    def test_a_link_may_hold_a_program(self) -> None:
        code = "x = 0\n" + "x += 1\n" * 3000 + "print(x)\n"
        target = f"/run?code={quote(code)}%23".ljust(64 * 1024, "a")
        self.assertEqual(self.daemon.request("GET", target, {"Cookie": "a=" + "b" * 3000})["stdout"], "3000\n")
        self.assert_problem(self.daemon.request("GET", target + "a"), 414, "too_large", "65536")

    def test_many_arguments(self) -> None:
        self.assert_problem(self.daemon.request("GET", "/sizeof?" + "z=1&" * 15000), 400, "bad_request", "'z'")

    def test_every_size_near_the_end_of_the_buffer_gets_a_reply(self) -> None:
        for length in range(72000, 77000, 101):
            self.assertEqual(self.daemon.request("GET", "/run?code=" + "a" * length).status // 100, 4)
            self.assertIn(self.daemon.request("GET", "/healthz", {"X": "a" * length}).status, (200, 431))

    def test_the_flag_moves_the_limit(self) -> None:
        with Daemon("--max-url", "1K") as daemon:
            self.assert_problem(daemon.get("/run", code="#" * 400), 414, "too_large", "1024")


class CrossOrigin(SharedDaemonTest):
    def test_any_page_may_call(self) -> None:
        preflight = self.daemon.request("OPTIONS", "/sessions", PREFLIGHT)
        self.assertEqual(preflight.status, 204)
        names = ("Origin", "Methods", "Headers")
        self.assertEqual([preflight.headers[f"Access-Control-Allow-{name}"] for name in names],
                         ["*", "POST, OPTIONS", "content-type"])
        for method, target in (("POST", "/sessions"), ("GET", "/nowhere"), ("GET", QUERY)):
            headers = self.daemon.request(method, target, PAGE).headers
            self.assertEqual(headers["Access-Control-Allow-Origin"], "*")
            self.assertLessEqual({"Location", "Retry-After", "ETag"},
                                 set(headers["Access-Control-Expose-Headers"].split(", ")))

    def test_a_list_admits_only_its_own(self) -> None:
        with Daemon("--cors-origin", "http://localhost:3000, https://course.example/") as daemon:
            for origin, admitted in (("https://course.example", True), ("http://localhost:3000", True),
                                     ("https://course.example.org", False), ("http://localhost", False)):
                for method in ("OPTIONS", "GET"):
                    headers = daemon.request(method, QUERY, PREFLIGHT | {"Origin": origin}).headers
                    self.assertEqual(headers["Access-Control-Allow-Origin"], origin if admitted else None)
            self.assertEqual(daemon.request("GET", QUERY).headers["Vary"], "Accept, Origin")

    def test_none(self) -> None:
        with Daemon("--cors-origin", "none") as daemon:
            self.assertIsNone(daemon.request("GET", QUERY, PAGE).headers["Access-Control-Allow-Origin"])


class BasePath(ApiTest):
    def test_everything_moves_below_it(self) -> None:
        with Daemon("--base-path", "tools/py/") as daemon:
            created = daemon.post("/tools/py/sessions")
            self.assertEqual(created.headers["Location"], f"/tools/py/sessions/{created['id']}")
            self.assertEqual(daemon.post(f"{created.headers['Location']}/run", code="1 + 1")["stdout"], "2\n")
            for root in ("/tools/py", "/tools/py/"):
                self.assertIn(b"HOST/tools/py/sizeof", daemon.get(root).body)
            for outside in ("/", "/healthz", "/tools/pyhealthz", "/tools"):
                self.assertIn("GET /tools/py/ ", daemon.get(outside)["hint"])

    def test_hints_give_the_path_to_use(self) -> None:
        with Daemon("--base-path", "/py", "--max-history", "8") as daemon:
            made = daemon.post("/py/sessions")
            for refusal in (daemon.get("/py/sessions/gone"),
                            daemon.post(f"/py/sessions/{made['view_id']}/run", code="1"),
                            daemon.post(f"/py/sessions/{made['id']}/run", code="1", python="2.7"),
                            daemon.post(f"/py/sessions/{made['id']}/run", code="'more than eight bytes'")):
                self.assertIn("POST /py/sessions", refusal["hint"])

    def test_a_browser_is_sent_to_the_slash(self) -> None:
        with Daemon("--base-path", "/py") as daemon:
            reply = daemon.request("GET", "/py?a=1", {"Accept": "text/html,*/*;q=0.8"})
            self.assertEqual((reply.status, reply.headers["Location"]), (302, "/py/?a=1"))

    def test_a_slash_is_no_prefix(self) -> None:
        with Daemon("--base-path", "/") as daemon:
            self.assertEqual(daemon.get("/healthz").status, 200)
