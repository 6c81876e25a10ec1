// The least that any animation of the whole window costs: a canvas that is only cleared.

const canvas = document.body.appendChild(document.createElement("canvas"));
canvas.width = innerWidth * devicePixelRatio;
canvas.height = innerHeight * devicePixelRatio;
canvas.style.width = "100%";
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
context.fillStyle = "#050814";

requestAnimationFrame(function frame(): void {
  context.fillRect(0, 0, canvas.width, canvas.height);
  requestAnimationFrame(frame);
});
