//! A shared fight and the phones round it, for the tests and the benchmarks. All of it is on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub const SHARING: [&str; 3] = ["--share=127.0.0.1:0", "--links", "link"];

/// Only a hung program takes long enough to fail this.
#[track_caller]
pub fn until<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = ready() {
            return value;
        }
        assert!(started.elapsed() < Duration::from_secs(30), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn link(folder: &Path) -> String {
    until("a link", || std::fs::read_to_string(folder.join("link")).ok()).trim().into()
}

pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

#[derive(Clone)]
pub struct Phone {
    pub link: String,
    pub cookie: String,
    pub language: &'static str,
    agent: ureq::Agent,
}

impl Phone {
    pub fn new(link: &str) -> Self {
        Self { link: link.into(), cookie: String::new(), language: "en", agent: agent() }
    }

    #[track_caller]
    pub fn seated(link: &str, name: &str) -> Self {
        let mut phone = Self::new(link);
        let reply = phone.send("seat", &json!({ "name": name }).to_string());
        let cookie = reply.headers()["set-cookie"].to_str().unwrap();
        let path = format!("Path=/{}/", link.rsplit('/').nth(1).unwrap());
        assert!(
            ["HttpOnly", "SameSite=Strict", "Max-Age=", &path].iter().all(|part| cookie.contains(part)),
            "{cookie}"
        );
        phone.cookie = cookie.split(';').next().unwrap().into();
        phone
    }

    pub fn get(&self, page: &str) -> ureq::http::Response<ureq::Body> {
        let request = self.agent.get(format!("{}{page}", self.link));
        request.header("cookie", &self.cookie).header("accept-language", self.language).call().unwrap()
    }

    pub fn send(&self, page: &str, body: &str) -> ureq::http::Response<ureq::Body> {
        self.agent.post(format!("{}{page}", self.link)).header("cookie", &self.cookie).send(body).unwrap()
    }

    pub fn post(&self, page: &str, body: Value) -> u16 {
        self.send(page, &body.to_string()).status().as_u16()
    }

    pub fn state(&self) -> Value {
        serde_json::from_reader(self.get("state").into_body().into_reader()).unwrap()
    }

    /// Waits for a question about this roll.
    #[track_caller]
    pub fn asked(&self, roll: &str) -> Value {
        until(roll, || Some(self.state()["questions"][0].clone()).filter(|question| question["roll"] == roll))
    }

    #[track_caller]
    pub fn answers(&self, roll: &str, value: &str) {
        assert_eq!(self.post("answer", json!({ "id": self.asked(roll)["id"], "value": value })), 200);
    }

    /// HTTP/1.0, so that the events come with no chunks round them.
    pub fn listen(&self) -> Events {
        let (host, path) = self.link.trim_start_matches("http://").split_once('/').unwrap();
        let mut stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(format!("GET /{path}events HTTP/1.0\r\ncookie: {}\r\n\r\n", self.cookie).as_bytes()).unwrap();
        Events(BufReader::with_capacity(1 << 16, stream))
    }
}

pub struct Events(BufReader<TcpStream>);

impl Iterator for Events {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.0.by_ref().lines().map_while(Result::ok).find_map(|line| Some(line.strip_prefix("data: ")?.into()))
    }
}
