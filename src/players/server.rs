//! The server's thread. It accepts connections itself, since `axum::serve` neither counts nor times them.

use std::io::{self, Write};
use std::net::{IpAddr, Shutdown, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, oneshot};

use super::limits::{LARGEST_HEAD, LONGEST_SILENCE, MOST_CONNECTIONS, MOST_CONNECTIONS_EACH, PATIENCE};
use super::room::{Room, lock};
use super::{gate, link, reply, routes};

/// Closing a connection that has not been read resets it, and the refusal could be lost. So a few are kept a moment.
const MOST_LINGERING: usize = 16;
const LINGER: Duration = Duration::from_secs(1);

/// Dropping it closes the port and every connection.
pub struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Server {
    pub fn start(listener: TcpListener, room: Arc<Room>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(link::follow_networks(room.clone()));
        runtime.spawn(accept(listener, room));
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().spawn(move || drop(runtime.block_on(stopped)))?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

async fn accept(listener: tokio::net::TcpListener, room: Arc<Room>) {
    let crowded = reply::crowded(room.lang);
    let lingering = Arc::new(Semaphore::new(MOST_LINGERING));
    let routes = TowerToHyperService::new(gate::before(routes::all(), room));
    let open: Arc<Mutex<Vec<IpAddr>>> = Arc::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of files, which trying again at once would not mend.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let ip = peer.ip();
        if !admit(&mut lock(&open), ip) {
            turn_away(stream, &crowded, &lingering).ok();
            continue;
        }
        stream.set_nodelay(true).ok();
        notice_loss(&stream).ok();
        let routes = routes.clone();
        let open = open.clone();
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(ip);
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEAD);
            http.serve_connection(TokioIo::new(stream), service).await.ok();
            let mut open = lock(&open);
            if let Some(place) = open.iter().position(|other| *other == ip) {
                open.swap_remove(place);
            }
        });
    }
}

fn turn_away(stream: TcpStream, refusal: &str, lingering: &Arc<Semaphore>) -> io::Result<()> {
    let mut stream = stream.into_std()?;
    stream.write_all(refusal.as_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    if let Ok(place) = lingering.clone().try_acquire_owned() {
        tokio::spawn(async move {
            tokio::time::sleep(LINGER).await;
            drop((stream, place));
        });
    }
    Ok(())
}

/// A phone that leaves the network closes nothing, so the system is asked to probe it.
fn notice_loss(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    // Otherwise Linux resends what was not acknowledged for a quarter of an hour, and probes nothing meanwhile.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(2 * LONGEST_SILENCE))?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(LONGEST_SILENCE / 2).with_interval(Duration::from_secs(1)))
}

fn admit(open: &mut Vec<IpAddr>, ip: IpAddr) -> bool {
    let has_room =
        open.len() < MOST_CONNECTIONS && open.iter().filter(|other| **other == ip).count() < MOST_CONNECTIONS_EACH;
    if has_room {
        open.push(ip);
    }
    has_room
}
