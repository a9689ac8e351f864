package plan

// Budgets for Search.Run, in nodes.
const (
	SliceNodes    = 320_000     // about 5 ms in WebAssembly
	DefaultBudget = 160_000_000 // 2 to 3 s in WebAssembly
)

// What each kind of work counts for, in nodes. One node is a choice that a sweep looks at.
const (
	visitWork    = 8   // a point of a sweep
	fightWork    = 25  // a blow, worked out by the engine
	stepWork     = 120 // an action, played by the engine
	cardWork     = 6   // a card, copied and scored
	hitWork      = 10  // a hit in a turn
	nodeWork     = 40  // a node of a diagram
	edgesPerWork = 3
)

// How the work is divided, in nodes.
const (
	taskWork     = 20_000     // between one look at which search should run and the next
	headStart    = 200_000    // for the prover alone, which settles most small fields
	unpricedWork = 30_000     // for a sweep without prices
	tableWork    = 12_000_000 // for putting a whole field into tables
)
