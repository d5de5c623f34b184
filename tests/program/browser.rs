//! Chromium, driven through ChromeDriver on loopback.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};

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

    /// False if there is no such button to tap.
    pub fn tries(&self, label: &str) -> bool {
        let path = format!(
            "//button[translate(text(), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')=\"{}\"]",
            label.to_lowercase()
        );
        let Ok(found) = self.order("/element", json!({ "using": "xpath", "value": path })) else { return false };
        let button = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.order(&format!("/element/{button}/click"), json!({})).is_ok()
    }

    #[track_caller]
    pub fn taps(&self, label: &str) -> &Self {
        until(label, || self.tries(label).then_some(self))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        agent().delete(&self.session).call().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
