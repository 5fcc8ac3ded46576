//! Linux: a thread that feeds ALSA while something sounds, and sleeps otherwise.

mod device;

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::{Activity, SAMPLE_RATE, Source};
use device::Device;

/// The device's buffer and the block being written come to 25 ms.
const BUFFER: Duration = Duration::from_millis(20);
const BLOCK: Duration = Duration::from_millis(5);
const BLOCK_FRAMES: usize = SAMPLE_RATE as usize * BLOCK.as_millis() as usize / 1000;
/// Silence written before the device is stopped, so that the end of a sound gets through any sound server.
const LINGER_BLOCKS: u32 = 100;
/// Time for the system to pick another device when one is unplugged.
const REOPEN_AFTER: Duration = Duration::from_secs(1);

pub struct Speaker {
    /// Dropping it ends the thread.
    alarm: SyncSender<()>,
}

impl Speaker {
    pub fn open(mut source: impl Source) -> Self {
        let (alarm, woken) = sync_channel(1);
        // With no thread, as with no device, the game is silent.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
            while woken.recv().is_ok() {
                let Some(device) = Device::open(BUFFER) else { return };
                if feed(&device, &mut source, &woken).is_none() {
                    drop(device);
                    thread::sleep(REOPEN_AFTER);
                }
            }
        });
        let speaker = Self { alarm };
        speaker.wake();
        speaker
    }

    pub fn wake(&self) {
        // It fails if a wake-up is already waiting or there is no device, and neither matters.
        let _ = self.alarm.try_send(());
    }
}

/// Plays until the speaker is dropped, or gives `None` when the device is lost.
fn feed(device: &Device, source: &mut impl Source, woken: &Receiver<()>) -> Option<()> {
    let mut block = [[0.0; 2]; BLOCK_FRAMES];
    let mut blocks_left = 0;
    let mut due = Instant::now();
    while woken.try_recv() != Err(TryRecvError::Disconnected) {
        if source.fill(&mut block) == Activity::Sounding {
            blocks_left = LINGER_BLOCKS;
        }
        if blocks_left == 0 {
            device.stop();
            if woken.recv().is_err() {
                break;
            }
            due = Instant::now();
            continue;
        }
        blocks_left -= 1;
        device.write(&block.map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)))?;

        // A sound card paces us by its own clock. ALSA's `null` and `file` swallow everything, so there we keep time.
        if device.is_empty() {
            let now = Instant::now();
            due = if now > due + 4 * BUFFER { now } else { due } + BLOCK;
            thread::sleep(due.saturating_duration_since(now));
        }
    }
    Some(())
}
