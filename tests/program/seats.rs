//! Seats, connections and the server's refusals. `cargo test -- --ignored` runs those that need a browser.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::binary::{Folder, assert_holds, binary};
use super::browser::Browser;
use super::phone::{Phone, agent, link, until};
use super::pty::{Pty, size};

const CREW: &str = r#"(ruleset: Sr4, name: "Crew", combatants: [
    (name: "Ana", side: Players), (name: "Bo", side: Players), (name: "Cy", side: Players), (name: "Guard"),
])"#;
/// Ana, Bo, Cy, then the guard.
const START: &str = ":start init=3 init.ana=9 init.bo=8 init.cy=7\r";

/// Shares the fight `NAME.ron`, which it begins if there is none.
fn share(folder: &Folder, name: &str) -> (Pty, String) {
    let file = format!("{name}.ron");
    let (new, resumed) = ([binary(), "crew.ron", "--save", &file], [binary(), &file]);
    let words: &[&str] = if folder.path(&file).exists() { &resumed } else { &new };
    folder.write("crew.ron", CREW);
    std::fs::remove_file(folder.path("link")).ok();
    let mut gm = Pty::spawn(folder.0.path(), &[words, &super::phone::SHARING].concat(), size(80, 24));
    gm.sees("Players' phones");
    (gm, link(folder.0.path()))
}

fn named(name: &str) -> Value {
    json!({ "name": name })
}

fn body(reply: ureq::http::Response<ureq::Body>) -> Value {
    serde_json::from_reader(reply.into_body().into_reader()).unwrap()
}

fn taken(link: &str) -> Value {
    let seats = body(Phone::new(link).get("seats"));
    let taken = seats["seats"].as_array().unwrap().iter().filter(|seat| seat["taken"] == true);
    taken.map(|seat| seat["name"].clone()).collect()
}

/// A phone with a cookie and no seat.
fn newcomer(link: &str) -> Phone {
    let mut phone = Phone::new(link);
    phone.cookie = phone.get("seats").headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().into();
    phone
}

/// Sends the start of a request whose address is under the link.
fn raw(link: &str, method: &str, rest: &str) -> TcpStream {
    let (host, path) = link.trim_start_matches("http://").split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    stream.write_all(format!("{method} /{path}{rest}").as_bytes()).unwrap();
    stream
}

fn all_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn one_phone_plays_two_characters_and_leaves_them() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let phone = Phone::seated(&link, "Ana");
    assert_eq!(phone.post("seat", named("Bo")), 200);
    assert_eq!(phone.state()["yours"], json!(["Bo", "Ana"]));
    assert_eq!((phone.post("seat", named("Ana")), &phone.state()["you"]), (200, &json!("Ana")));
    let _events = phone.listen();
    gm.press(":init cy 2 pin\r:init guard 1 pin\r").sees("phones 2/3").press(" ");
    phone.answers("init", "9");
    phone.answers("init", "8");
    gm.sees("Turn 1");
    let done = |who: Option<&str>| phone.post("done", json!({ "turn": 1, "pass": 1, "who": who }));
    assert_eq!([Some("Ana"), Some("Ana"), None, None].map(done), [200, 409, 200, 409]);

    let cy = Phone::seated(&link, "Cy");
    let wrong = [named("Ana"), named("Guard"), json!({ "who": "Cy" })].map(|body| cy.post("leave", body));
    assert_eq!(wrong, [403, 404, 422]);
    assert_eq!((phone.post("leave", named("Ana")), taken(&link)), (200, json!(["Bo", "Cy"])));
    assert_eq!([phone.send("leave", "").status(), phone.send("leave", "").status()], [200, 403]);
    assert_eq!((&phone.state()["you"], taken(&link)), (&Value::Null, json!(["Cy"])));
}

#[test]
fn a_seat_needs_no_reply_and_its_key_carries_it_until_it_is_left() {
    let folder = Folder::new();
    let (_gm, link) = share(&folder, "fight");
    let (first, second) = (newcomer(&link), newcomer(&link));
    assert_eq!([&first, &first, &second].map(|phone| phone.post("seat", named("Ana"))), [200, 200, 409]);
    assert_eq!(body(second.get("seats"))["seats"][0], json!({ "name": "Ana", "taken": true }));
    let key = json!({ "key": body(first.get("seats"))["seats"][0]["key"] });
    assert_eq!([second.post("seat", json!({})), second.post("seat", key.clone())], [422, 200]);
    assert_eq!([first.state()["you"].take(), second.state()["you"].take()], ["Ana", "Ana"]);
    assert_eq!([second.post("leave", json!({})), second.post("seat", key)], [200, 404]);
    assert_eq!(first.state()["yours"], json!([]));
}

#[test]
fn a_seat_follows_its_character_and_not_their_name() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let [ana, bo] = ["Ana", "Bo"].map(|name| Phone::seated(&link, name));
    gm.press(":rename ana Zed\r:rename bo Ana\r:rename zed Bo\r");
    until("the swap", || (ana.state()["you"] == "Bo" && bo.state()["you"] == "Ana").then_some(()));
    drop(gm);
    let (_gm, again) = share(&folder, "next");
    assert_eq!(again, link);
    assert_eq!([ana.state()["you"].take(), bo.state()["you"].take()], ["Ana", "Bo"]);
}

#[test]
fn two_trackers_have_a_link_each_and_find_it_again_in_any_order() {
    let folder = Folder::new();
    let mut tables = ["one", "two"].map(|name| share(&folder, name));
    let links = tables.each_ref().map(|(_, link)| link.clone());
    assert_ne!(links[0].rsplit('/').nth(1), links[1].rsplit('/').nth(1));
    let phones = [Phone::seated(&links[0], "Ana"), Phone::seated(&links[1], "Bo")];
    for ((gm, _), file) in tables.iter_mut().zip(["one.ron", "two.ron"]) {
        gm.press(START).sees("Turn 1");
        until("it is saved", || std::fs::read_to_string(folder.path(file)).ok().filter(|text| text.contains("Step")));
    }
    drop(tables);
    let [(_second, two), (_first, one)] = ["two", "one"].map(|name| share(&folder, name));
    assert_eq!([one, two], links);
    assert_eq!(phones.map(|phone| phone.state()["yours"].take()), [json!(["Ana"]), json!(["Bo"])]);
}

#[test]
fn the_seats_of_an_earlier_release_open_with_their_link() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("data")).unwrap();
    folder.write("data/seats.ron", include_str!("../files/released-seats.ron"));
    for name in ["first", "second"] {
        let (_gm, link) = share(&folder, name);
        assert!(link.ends_with("/44a3ec823f445c4e8f877fb584a630ed/"), "{link}");
        let mut ana = Phone::new(&link);
        ana.cookie = "seat=4a9c793f42edf339e7d78aff3537f457".into();
        assert_eq!(ana.state()["yours"], json!(["Ana"]));
    }
}

#[test]
fn a_page_that_falls_silent_is_no_longer_connected_but_a_bare_stream_is() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let [ana, bo] = ["Ana", "Bo"].map(|name| Phone::seated(&link, name));
    let _bare = ana.listen();
    let page = raw(&link, "GET", &format!("events?page HTTP/1.0\r\ncookie: {}\r\n\r\n", bo.cookie));
    gm.press("\x1b").sees("phones 2/3");
    Phone::seated(&link, "Cy");
    assert_holds(&all_of(page), &["event: seats", r#"{"name":"Cy","taken":true}"#, r#""you":"Bo""#]);
    gm.sees("phones 1/3");
}

#[test]
fn every_refusal_says_why_and_head_is_answered() {
    let folder = Folder::new();
    let (_gm, link) = share(&folder, "fight");
    let slow = raw(&link, "POST", "seat HTTP/1.0\r\ncontent-length: 9\r\n\r\n{");
    let phone = Phone::new(&link);
    for page in ["", "page.js", "words", "state", "seats", "events"] {
        assert_eq!(agent().head(format!("{link}{page}")).call().unwrap().status(), 200, "{page}");
    }
    let mut guess = Phone::new(&format!("{}0/", link.trim_end_matches('/')));
    let lacking = body(guess.get(""));
    guess.language = "fr";
    assert_eq!([body(guess.get("state")), body(guess.send("seat", "{}"))], [lacking.clone(), lacking]);
    let refusals = [
        (404, guess.get("")),
        (404, phone.get("none.js")),
        (404, phone.get("%ff")),
        (404, phone.get("state/more")),
        (404, phone.get("leave")),
        (404, phone.send("seat", r#"{"name": "Guard"}"#)),
        (413, phone.send("seat", &" ".repeat(5000))),
        (429, until("a flood", || (0..200).map(|_| phone.send("done", "")).find(|reply| reply.status() == 429))),
    ];
    for (status, reply) in refusals {
        assert_eq!(reply.status(), status);
        assert!(body(reply)["error"].is_string(), "{status}");
    }
    assert_holds(&all_of(slow), &[" 408 ", r#"{"error":"#]);
    let _crowd: Vec<_> = (0..300).map(|_| raw(&link, "GET", "")).collect();
    assert_holds(&all_of(raw(&link, "GET", "state HTTP/1.0\r\n\r\n")), &[" 503 ", r#"{"error":"#]);
}

fn plays(browser: &Browser, name: &str) {
    until(name, || (browser.script("document.getElementById('you').textContent") == name).then_some(()));
}

/// Loads the page again, with this script run before its own.
fn reload_after(browser: &Browser, script: &str) {
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    browser.order("/refresh", json!({})).unwrap();
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn double_taps_take_one_seat_end_one_phase_and_leave_one_seat() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let phone = Browser::open(&link);
    phone.taps_twice("Ana", 100);
    phone.taps("Sheet").sees("Keep the screen on");
    phone.taps_twice("Play another character too", 200);
    phone.taps_twice("Bo", 250);
    plays(&phone, "Bo");
    assert_eq!(taken(&link), json!(["Ana", "Bo"]));

    gm.press(START);
    plays(&phone, "Ana");
    phone.taps_twice("End my phase", 250);
    plays(&phone, "Bo");
    assert_eq!(Phone::new(&link).state()["active"], "Bo");
    plays(phone.taps("Ana"), "Ana");
    phone.taps_twice("Leave this seat", 250);
    plays(&phone, "Bo");
    assert_eq!(taken(&link), json!(["Bo"]));
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_seat_outlives_a_lost_reply_and_goes_with_the_address_into_another_browser() {
    let folder = Folder::new();
    let (_gm, link) = share(&folder, "fight");
    let scanner = Browser::open(&link);
    // The test relays the page's request with the browser's cookie, so that no byte of the reply reaches the browser.
    scanner.sees("Who do you play?").script(
        "window.fetch = ((fetch) => (path, options) =>
        path == 'seat' ? (window.lost = options.body, Promise.reject(new TypeError())) : fetch(path, options))(fetch)",
    );
    scanner.taps("Ana").sees("did not reach the GM");
    let cookies = json!({ "cmd": "Network.getCookies", "params": {} });
    let cookie = scanner.order("/goog/cdp/execute", cookies).unwrap()["cookies"][0]["value"].take();
    let mut relay = Phone::new(&link);
    relay.cookie = format!("seat={}", cookie.as_str().unwrap());
    assert_eq!(relay.send("seat", scanner.script("window.lost").as_str().unwrap()).status(), 200);
    plays(scanner.loses("did not reach the GM"), "Ana");

    let address = scanner.script("location.href");
    assert_eq!(scanner.script("document.getElementById('seat-link').value"), address);
    let real = Browser::open(address.as_str().unwrap());
    plays(&real, "Ana");
    real.taps("Sheet").taps("Leave this seat");
    scanner.sees("Who do you play?").order("/url", json!({ "url": address })).unwrap();
    scanner.sees("has been freed");
    Phone::seated(&link, "Bo");
    real.sees("taken");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn an_old_browser_plays_and_catches_up_as_it_wakes() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let phone = Browser::open(&link);
    // With no timer, only waking can bring the page up to date.
    let old = "delete AbortSignal.timeout; delete Element.prototype.replaceChildren; delete HTMLElement.prototype.inert;
        delete String.prototype.replaceAll; delete window.structuredClone;
        window.setInterval = () => 0; window.dark = false; Object.defineProperty(document, 'hidden', { get: () => dark })";
    reload_after(&phone, old);
    plays(phone.taps("Ana"), "Ana");
    gm.press("\x1b").sees("phones 1/3");
    let darken =
        |is: bool| phone.script(&format!("dark = {is}, document.dispatchEvent(new Event('visibilitychange'))"));
    darken(true);
    gm.sees("phones 0/3").press(START).sees("Turn 1");
    assert!(!phone.shows("Turn 1"));
    darken(false);
    phone.sees("Your turn to act");
    gm.sees("phones 1/3").press(":test ana 4\r");
    phone.sees("Your roll");
    phone.taps("Roll for me").loses("Your roll");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn eight_windows_of_one_browser_all_follow_the_fight() {
    let folder = Folder::new();
    let (mut gm, link) = share(&folder, "fight");
    let phone = Browser::seated(&link, "Ana");
    let windows = [(); 7].map(|()| phone.order("/window/new", json!({ "type": "window" })).unwrap());
    for window in &windows {
        phone.order("/window", window.clone()).unwrap();
        phone.order("/url", json!({ "url": link })).unwrap();
        plays(&phone, "Ana");
    }
    gm.press(START);
    for window in &windows {
        phone.order("/window", window.clone()).unwrap();
        phone.sees("Your turn to act");
    }
    phone.taps("End my phase").loses("Your turn to act");
}
