package polytopia

// BoardSkills is a set of the abilities that bear on moving. Package tiles has their rules.
type BoardSkills uint32

// The board skills.
const (
	Dash         BoardSkills = 1 << iota // may attack after a move
	Escape                               // may move after an attack
	Creep                                // is slowed by no terrain but mountains, and sped by no road
	Sneak                                // ignores zones of control
	Hide                                 // passes enemies, and becomes hidden by moving
	Fly                                  // ignores terrain
	Swim                                 // moves on water
	Amphibious                           // a swimmer that may go ashore
	Skate                                // moves freely on ice alone
	AutoFreeze                           // freezes all round it when it arrives
	FreezeAtWill                         // may spend its turn to do that where it stands
	AutoFlood                            // floods the tile on which it arrives
	Drench                               // may spend its attack to flood a tile
	LeaveAlgae                           // covers the water that it crosses with algae
	Swarm                                // may spend its attack to make its neighbours swift
	Eat                                  // gains a follower with each kill
	Follow                               // has no move or attack, and trails behind a leader
	Grow                                 // turns into another unit with age
	FungusProof                          // is not poisoned by fungi
)

// Has reports whether s holds any of the skills in some.
func (s BoardSkills) Has(some BoardSkills) bool { return s&some != 0 }
