//! The real terminal: taken over, listened to, and given back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyEvent, KeyEventKind};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

pub enum Input {
    Key(KeyEvent),
    Redraw,
    /// The terminal closed, or the program was told to stop.
    Gone,
}

/// Ratatui's own drop prints to a terminal that may be gone, which panics.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn enter(inputs: Sender<Input>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        watch_for_the_end(inputs.clone())?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self(ManuallyDrop::new(Terminal::new(backend)?));
        terminal::enable_raw_mode()?;
        queue!(screen.0.backend_mut(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // The first poll starts the watch for resizes, which must not miss one that comes with the first frame.
        event::poll(std::time::Duration::ZERO)?;
        thread::spawn(move || listen(&inputs));
        Ok(screen)
    }

    /// `paint` returns where the cursor goes, if anywhere.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        queue!(self.0.backend_mut(), BeginSynchronizedUpdate)?;
        self.0.draw(|frame| {
            if let Some(cursor) = paint(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        execute!(self.0.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}

fn listen(inputs: &Sender<Input>) {
    while let Ok(event) = event::read() {
        let input = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Input::Key(key),
            Event::Resize(..) => Input::Redraw,
            _ => continue,
        };
        if inputs.send(input).is_err() {
            return;
        }
    }
    inputs.send(Input::Gone).ok();
}

#[cfg(unix)]
fn watch_for_the_end(inputs: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // Not every closed terminal sends SIGHUP, and crossterm would go on reading it for ever.
    let hung_up = inputs.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            hung_up.send(Input::Gone).ok();
        }
    });
    // With SIGXFSZ caught, a file size limit is a failed write like any other.
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    thread::spawn(move || {
        signals.forever().filter(|signal| *signal != SIGXFSZ).try_for_each(|_| inputs.send(Input::Gone))
    });
    Ok(())
}

/// Elsewhere a closed console just ends the program, and every step is already saved.
#[cfg(not(unix))]
fn watch_for_the_end(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}
