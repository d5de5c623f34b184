//! A program in a pseudo-terminal, for the tests and the benchmarks.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// The program ends every frame with this.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Only a hung program takes this long.
const GIVE_UP: Duration = Duration::from_secs(30);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub terminal: vt100::Parser,
    /// When the program was started.
    pub started: Instant,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    pub fn spawn(folder: &Path, words: &[&str], size: PtySize) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.args(["--data", "data", "--lang", "en"]);
        command.cwd(folder);
        for name in ["TMPDIR", "XDG_CONFIG_HOME", "APPDATA"] {
            command.env(name, folder);
        }
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send((Instant::now(), bytes[..count].to_vec())).ok();
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        let terminal = vt100::Parser::default();
        let mut pty = Self { child, master: pair.master, terminal, started, keyboard, output };
        pty.resize(size);
        pty
    }

    pub fn resize(&mut self, size: PtySize) {
        self.terminal.screen_mut().set_size(size.rows.try_into().unwrap(), size.cols.try_into().unwrap());
        self.master.resize(size).unwrap();
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the next frame, and returns when its last byte came. None if the program ended.
    pub fn frame(&mut self) -> Option<Instant> {
        let mut bytes = Vec::new();
        let arrived = loop {
            let Ok((arrived, more)) = self.output.recv_timeout(GIVE_UP) else { break None };
            bytes.extend(more);
            if bytes.ends_with(END_OF_FRAME) {
                break Some(arrived);
            }
        };
        self.terminal.process(&bytes);
        arrived
    }

    /// Waits for a pause in the output.
    pub fn settle(&mut self, pause: Duration) {
        while let Ok((_, bytes)) = self.output.recv_timeout(pause) {
            self.terminal.process(&bytes);
        }
    }

    /// As [`Self::sees`], for text that is in no frame.
    #[track_caller]
    pub fn prints(&mut self, text: &str) -> &mut Self {
        while !self.terminal.screen().contents().contains(text) {
            self.terminal.process(&self.output.recv_timeout(GIVE_UP).unwrap().1);
        }
        self
    }

    /// Waits until the screen shows this text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let mut is_running = true;
        while !self.terminal.screen().contents().contains(text) {
            assert!(is_running, "no {text:?} in\n{}", self.terminal.screen().contents());
            is_running = self.frame().is_some();
        }
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
