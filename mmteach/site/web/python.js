// The page's end of the worker in which Python runs (worker.js).
const TIME_TO_STOP = 1500; // milliseconds for a job to stop, before the worker is ended

const blobAddress = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

class Python {
  // `hear` gets all that Python sends on its own: drawings, downloads, progress.
  constructor(hear) {
    this.worker = new Worker(blobAddress(PAGE.python.worker), { type: "module" });
    this.worker.onerror = ({ message }) => this.end(message);
    this.worker.onmessage = ({ data }) => {
      if (data.type === "done") this.job.resolve(data);
      else if (data.type === "crash") this.end(data.reason);
      else hear(data);
    };
  }

  start(settings) {
    return this.ask({ ...settings, lock: PAGE.python.lock, probe: blobAddress("probe") });
  }

  // Gives the job's result. If it fails, this Python is gone.
  async run(job) {
    this.ticket = blobAddress("ticket");
    try {
      return await this.ask({ job, ticket: this.ticket });
    } finally {
      URL.revokeObjectURL(this.ticket);
      clearTimeout(this.lastResort);
      this.ticket = this.lastResort = undefined;
    }
  }

  // Like Ctrl+C. Code can catch that, or be too busy to notice.
  stop() {
    if (!this.ticket) return;
    URL.revokeObjectURL(this.ticket);
    this.lastResort ??= setTimeout(() => this.end("stopped"), TIME_TO_STOP);
  }

  end(reason) {
    this.worker.terminate();
    this.failure = new Error(reason);
    this.job?.reject(this.failure);
  }

  ask(message) {
    return new Promise((resolve, reject) => {
      this.job = { resolve, reject };
      if (this.failure) reject(this.failure);
      this.worker.postMessage(message);
    });
  }
}
