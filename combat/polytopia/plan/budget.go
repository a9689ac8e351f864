package plan

// Budgets for Search.Run, in nodes.
const (
	SliceNodes    = 320_000     // about 5 ms in WebAssembly
	DefaultBudget = 160_000_000 // 2 to 3 s in WebAssembly
)

// What each kind of work counts for, in nodes, so that a node takes about as long whatever it is spent on.
const (
	lookWork  = 3   // an entry of a table, looked at
	visitWork = 24  // a look-up in a memo, and what goes with it
	cardWork  = 18  // a card, copied and scored
	hitWork   = 30  // a hit of a turn
	listWork  = 36  // a sequence, made or sorted
	fightWork = 60  // a blow, worked out by the engine
	nodeWork  = 120 // a node of a diagram
	stepWork  = 360 // an action, played by the engine

	scansPerNode = 4 // sequences that a sweep passes over
	flopsPerNode = 3
)

// How the work is divided, in nodes.
const (
	taskWork     = 60_000     // between one choice of which search should run and the next
	headStart    = 3_000_000  // for the prover alone, which settles most small fields
	unpricedWork = 200_000    // for an attempt without prices
	partWork     = 1_200_000  // for one part of a field
	tableWork    = 30_000_000 // for putting a whole field into tables
)
