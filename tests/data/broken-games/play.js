// node play.js GAME [DEVICE] plays two attempts of a game in this folder and prints the trace.
// DEVICE is JSON that changes the fields of the usual device.

const device = {
  now: Date.parse("2027-03-09T07:30:00+09:00"),
  hz: 60,
  viewport: 40,
  pressAt: 400,
  stallAt: 500,
  engine: "first",
  ...JSON.parse(process.argv[3] ?? "{}"),
};

// Another engine, as far as these games can tell: its Math.pow is off by a last bit.
if (device.engine !== "first") {
  const { pow } = Math;
  Math.pow = (base, exponent) => pow(base, exponent) * (1 + Number.EPSILON);
}

const { default: Game } = await import(`./${process.argv[2]}.js`);
const game = new Game(device);
for (let attempt = 0; attempt < 2; attempt++) {
  if (attempt > 0) game.tracer.restart();
  game.begin();
  for (let frame = 0; game.x < 300; frame++) {
    if (frame === device.pressAt) game.press();
    game.frame(frame === device.stallAt ? 240 : 1000 / device.hz + (frame % 3) - 1);
  }
}
process.stdout.write(game.tracer.text());
