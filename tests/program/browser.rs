//! Chromium, driven through ChromeDriver on loopback.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::phone::{agent, until};

/// One phone, with cookies of its own.
pub struct Browser {
    driver: Child,
    session: String,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn open(link: &str) -> Self {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let started = said.find(|line| line.contains("successfully on port")).unwrap();
        std::thread::spawn(move || said.count());
        let port = started.rsplit(' ').next().unwrap().trim_end_matches('.');
        let profile = tempfile::tempdir().unwrap();
        let mut args: Vec<String> =
            ["headless", "disable-gpu", "disable-quic", "no-first-run", "no-proxy-server", "disable-sync"]
                .into_iter()
                .chain(["disable-background-networking", "disable-component-update", "accept-lang=en"])
                // As root, Chromium does not start with its sandbox.
                .chain((profile.path().metadata().unwrap().uid() == 0).then_some("no-sandbox"))
                .map(|flag| format!("--{flag}"))
                .collect();
        args.push(format!("--user-data-dir={}", profile.path().display()));
        let options = json!({ "args": args, "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 740 } } });
        let mut browser = Self { driver, session: format!("http://127.0.0.1:{port}/session"), _profile: profile };
        let opened = browser.order("", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } }));
        browser.session += &format!("/{}", opened.unwrap()["sessionId"].as_str().unwrap());
        browser.order("/url", json!({ "url": link })).unwrap();
        browser
    }

    #[track_caller]
    pub fn seated(link: &str, name: &str) -> Self {
        let browser = Self::open(link);
        browser.taps(name).sees("Sheet");
        browser
    }

    pub fn order(&self, path: &str, body: Value) -> Result<Value, Value> {
        let reply = agent().post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let is_done = reply.status().is_success();
        let value = serde_json::from_reader::<_, Value>(reply.into_body().into_reader()).unwrap()["value"].take();
        if is_done { Ok(value) } else { Err(value) }
    }

    /// An alert would fail this.
    pub fn script(&self, expression: &str) -> Value {
        self.order("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] })).unwrap()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.script("document.body.innerText").as_str().unwrap().to_lowercase().contains(&text.to_lowercase())
    }

    #[track_caller]
    pub fn sees(&self, text: &str) -> &Self {
        until(text, || self.shows(text).then_some(self))
    }

    #[track_caller]
    pub fn loses(&self, text: &str) -> &Self {
        until(text, || (!self.shows(text)).then_some(self))
    }

    /// The middle of the button with this label, once it is in sight and takes taps.
    fn place_of(&self, label: &str) -> Option<Value> {
        let script = "
            const isIt = (one) => one.offsetParent && one.firstChild.textContent.toLowerCase() === arguments[0];
            const button = [...document.querySelectorAll('button')].find(isIt);
            if (!button || button.disabled) return null;
            button.scrollIntoView({ block: 'center' });
            const box = button.getBoundingClientRect();
            const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
            return button.contains(document.elementFromPoint(place.x, place.y)) ? place : null;";
        let place = self.order("/execute/sync", json!({ "script": script, "args": [label.to_lowercase()] })).unwrap();
        Some(place).filter(|place| !place.is_null())
    }

    pub fn devtools(&self, command: &str, params: Value) {
        self.order("/goog/cdp/execute", json!({ "cmd": command, "params": params })).unwrap();
    }

    /// A finger comes down there, whatever is under it.
    fn touch(&self, place: &Value) {
        self.devtools("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [place] }));
        self.devtools("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    /// False if there is no such button to tap.
    pub fn tries(&self, label: &str) -> bool {
        self.place_of(label).map(|place| self.touch(&place)).is_some()
    }

    /// The page ignores a tap that comes just as it changes, so a player taps again.
    #[track_caller]
    pub fn taps(&self, label: &str) -> &Self {
        self.script("(window.isTapped = false, addEventListener('click', (tap) => { isTapped = !!tap.target.closest('button') }, { once: true, capture: true }))");
        let place = until(label, || self.place_of(label));
        self.touch(&place);
        if self.script("window.isTapped") == false { self.taps(label) } else { self }
    }

    /// The middle of what a selector finds, once the page takes taps.
    #[track_caller]
    pub fn points_at(&self, selector: &str) -> &Self {
        let script = format!(
            "(() => {{
                const box = document.querySelector({selector:?})?.getBoundingClientRect();
                if (!box?.width || document.body.classList.contains('settling')) return null;
                return {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }};
            }})()"
        );
        self.touch(&until(selector, || Some(self.script(&script)).filter(|place| !place.is_null())));
        self
    }

    /// Twice on one spot, so many milliseconds apart.
    #[track_caller]
    pub fn taps_twice(&self, label: &str, gap: u64) -> &Self {
        let place = until(label, || self.place_of(label));
        let first = Instant::now();
        self.touch(&place);
        std::thread::sleep(Duration::from_millis(gap).saturating_sub(first.elapsed()));
        self.touch(&place);
        self
    }

    /// Into the field that has the focus.
    pub fn types(&self, text: &str) -> &Self {
        self.devtools("Input.insertText", json!({ "text": text }));
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        agent().delete(&self.session).call().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
