// Expressions to run in the page, as source text.

export const paintedPixels = (selector: string) => `((canvas) => canvas.getContext('2d')
  .getImageData(0, 0, canvas.width, canvas.height).data
  .filter((value, index) => index % 4 === 3 && value).length)(document.querySelector('${selector}'))`;

/** A download would leave the page's reach, so its file is kept instead, as a data URL. */
export const KEEP_DOWNLOADS = `void (
  window.downloads = [],
  HTMLAnchorElement.prototype.click = () => {},
  URL.createObjectURL = (file) => {
    const reader = new FileReader();
    reader.onload = () => downloads.push({ name: file.name, url: reader.result });
    reader.readAsDataURL(file);
    return '';
  }
)`;

export const storeRecords = (records: object[]) => `void (
  indexedDB.open('pocket-arcade').onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction('records', 'readwrite');
    for (const record of ${JSON.stringify(records)}) {
      transaction.objectStore('records').put(record, record.kind + '/' + record.id);
    }
    transaction.oncomplete = () => (window.isStored = true);
  }
)`;

/** Records a bare canvas for two seconds, without the app, and sets `recordedBytes`. */
export const TRY_RECORDER = `(() => {
  const context = document.createElement('canvas').getContext('2d');
  const painting = setInterval(() => context.fillRect(Math.random() * 300, 0, 9, 99), 30);
  const recorder = new MediaRecorder(context.canvas.captureStream(30));
  recorder.ondataavailable = ({ data }) => (window.recordedBytes = data.size);
  recorder.start();
  setTimeout(() => (clearInterval(painting), recorder.stop()), 2000);
})()`;
