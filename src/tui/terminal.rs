//! The real terminal: taken over, listened to, and given back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event, KeyEvent,
    MouseButton, MouseEventKind,
};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::keyboard::{self, Keyboard};
use super::keymap;

/// Shorter than any pause between two typed keys. With none at all, crossterm would stop at each Shift.
const KEY_GAP: Duration = Duration::from_millis(5);
/// The longest pause within one paste.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// Not part of the [`Screen`], since a panic too must give the mouse back.
static HAS_THE_MOUSE: AtomicBool = AtomicBool::new(false);

pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    Phone(crate::players::Call),
    Redraw,
    Suspend(Stopping),
    /// The program runs again after a stop.
    #[cfg_attr(not(unix), expect(dead_code))]
    Resume,
    /// The terminal closed, or the program was told to stop.
    Gone,
}

pub enum Stopping {
    /// Ctrl-Z also stops the script that started the program, or the shell would go on waiting for that.
    Job,
    #[cfg_attr(not(unix), expect(dead_code))]
    Program,
}

pub struct Screen {
    /// Ratatui's own drop prints to a terminal that may be gone, which panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    is_suspended: bool,
}

impl Screen {
    /// The first frame is drawn before any thread is started, since it need not wait for them.
    pub fn enter(inputs: Sender<Input>, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let watch_signals = catch_signals()?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), is_suspended: false };
        screen.take_over()?;
        // The first poll starts the watch for resizes, which must not miss one that comes with the first frame.
        event::poll(Duration::ZERO)?;
        screen.draw(paint)?;
        watch_signals(inputs.clone());
        thread::spawn(move || listen(&inputs));
        Ok(screen)
    }

    pub fn take_over(&mut self) -> io::Result<()> {
        // A shell resets the modes of a program that stops, while crossterm still believes them raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.is_suspended = false;
        queue!(self.terminal.backend_mut(), EnterAlternateScreen)?;
        if cfg!(unix) {
            queue!(self.terminal.backend_mut(), EnableBracketedPaste)?;
        }
        // Unlike `clear`, this forgets the last frame without asking the terminal where its cursor is.
        let area = self.terminal.get_frame().area();
        self.terminal.resize(area)
    }

    /// Gives the terminal back and stops. It is taken over again only at [`Input::Resume`], so that a stopped
    /// program can be told to end.
    pub fn suspend(&mut self, stopping: Stopping) -> io::Result<()> {
        restore();
        self.is_suspended = true;
        stop(stopping)
    }

    pub fn capture_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        set_mouse(is_wanted && !self.is_suspended)
    }

    /// `paint` returns where the cursor goes, if anywhere.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        if self.is_suspended {
            return Ok(());
        }
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| {
            if let Some(cursor) = paint(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !self.is_suspended {
            restore();
        }
    }
}

fn set_mouse(is_captured: bool) -> io::Result<()> {
    match (HAS_THE_MOUSE.swap(is_captured, Ordering::Relaxed), is_captured) {
        (false, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

fn restore() {
    set_mouse(false).ok();
    if cfg!(unix) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
    }
    execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}

fn listen(inputs: &Sender<Input>) {
    let mut keyboard = if cfg!(windows) { Keyboard::WINDOWS } else { Keyboard::UNIX };
    while let Ok(heard) = hear(&mut keyboard) {
        if heard.into_iter().any(|input| inputs.send(input).is_err()) {
            return;
        }
    }
    inputs.send(Input::Gone).ok();
}

/// Waits for one event. On Windows it takes all the keys that came with it, since they may be a paste.
fn hear(keyboard: &mut Keyboard) -> io::Result<Vec<Input>> {
    let mut heard = Vec::new();
    let mut keys = Vec::new();
    loop {
        match event::read()? {
            Event::Key(key) if keymap::is_suspend(key) && has_job_control() => {
                heard.push(Input::Suspend(Stopping::Job));
            }
            Event::Key(key) if cfg!(windows) && keyboard::asks_to_paste(key) => {
                heard.extend(clipboard().map(Input::Paste))
            }
            Event::Key(key) => keys.extend(keyboard.keys(key)),
            Event::Paste(text) => heard.push(Input::Paste(text)),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                heard.push(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            Event::Resize(..) => heard.push(Input::Redraw),
            _ => {}
        }
        let patience = if keys.len() < keyboard::SHORTEST_PASTE { KEY_GAP } else { PASTE_GAP };
        if !cfg!(windows) || !event::poll(patience)? {
            break;
        }
    }
    match keyboard::pasted(&keys) {
        Some(text) => heard.push(Input::Paste(text)),
        None => heard.extend(keys.into_iter().map(Input::Key)),
    }
    Ok(heard)
}

/// None if it holds no text.
#[cfg(windows)]
fn clipboard() -> Option<String> {
    clipboard_win::get_clipboard_string().ok()
}

/// Elsewhere the terminal does the pasting.
#[cfg(not(windows))]
fn clipboard() -> Option<String> {
    None
}

/// A job that leads its session has no shell behind it, so nobody could type `fg`.
#[cfg(unix)]
fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

#[cfg(unix)]
fn stop(stopping: Stopping) -> io::Result<()> {
    match stopping {
        Stopping::Job => Ok(rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?),
        Stopping::Program => signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP),
    }
}

/// They are kept until what this returns is told where to send them.
#[cfg(unix)]
fn catch_signals() -> io::Result<impl FnOnce(Sender<Input>)> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let input = |signal| match signal {
        SIGTSTP => Input::Suspend(Stopping::Program),
        SIGCONT => Input::Resume,
        _ => Input::Gone,
    };
    Ok(move |inputs: Sender<Input>| {
        let hung_up = inputs.clone();
        thread::spawn(move || watch_for_hang_up(&hung_up));
        thread::spawn(move || signals.forever().try_for_each(|signal| inputs.send(input(signal))));
    })
}

/// Not every closed terminal sends SIGHUP, and crossterm would go on reading it for ever.
#[cfg(unix)]
fn watch_for_hang_up(inputs: &Sender<Input>) {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0].revents().contains(PollFlags::HUP) {
        inputs.send(Input::Gone).ok();
    }
}

#[cfg(not(unix))]
fn has_job_control() -> bool {
    false
}

#[cfg(not(unix))]
fn stop(_: Stopping) -> io::Result<()> {
    Ok(())
}

/// Elsewhere a closed console just ends the program, and every step is already saved.
#[cfg(not(unix))]
fn catch_signals() -> io::Result<impl FnOnce(Sender<Input>)> {
    Ok(drop)
}
