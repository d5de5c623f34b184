//! The server's thread. It accepts connections itself, since `axum::serve` neither counts nor times them.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::oneshot;

use super::limits::{LARGEST_HEAD, MOST_CONNECTIONS, MOST_CONNECTIONS_EACH, PATIENCE};
use super::room::{Room, lock};
use super::{gate, routes};

const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/// Dropping it closes the port and every connection.
pub struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Server {
    pub fn start(listener: TcpListener, room: Arc<Room>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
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
            stream.into_std().and_then(|mut stream| io::Write::write_all(&mut stream, BUSY)).ok();
            continue;
        }
        stream.set_nodelay(true).ok();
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

fn admit(open: &mut Vec<IpAddr>, ip: IpAddr) -> bool {
    let has_room =
        open.len() < MOST_CONNECTIONS && open.iter().filter(|other| **other == ip).count() < MOST_CONNECTIONS_EACH;
    if has_room {
        open.push(ip);
    }
    has_room
}
