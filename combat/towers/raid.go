package towers

// Target is the kind of place under attack.
type Target int

// The targets. Only a City belongs to a player.
const (
	City Target = iota
	Fortress
	Settlement
	Village
)

// The fixed figures of a raid.
const (
	RematchHours        = 20 // before the same opponent may be attacked again
	FoundingShieldHours = 12
	DailyBounties       = 3
	DailyBossBonuses    = 3
	FullEscort          = 5 // waves with units that the boss needs beside it
)

// SiegeBonus is the percentage that attackers add to their hit points and to
// their damage to towers.
func SiegeBonus(target Target, finishedTowers int) int {
	if target != City {
		return 0
	}
	return min(max(finishedTowers-20, 0), 50)
}

// Approach is what decides whether a player may attack.
type Approach struct {
	Target      Target
	AttackScore int
	Defence     int
	Shielded    bool
	Attacked    bool // this opponent, before
	MinutesAgo  int  // if Attacked
}

// Permission says whether an attack is allowed, and what stands in its way.
type Permission struct {
	LeastDefence int // the weakest city that this attack score may attack
	TooWeak      bool
	Shielded     bool
	WaitMinutes  int
}

// Allowed reports whether nothing stands in the way.
func (p Permission) Allowed() bool { return !p.TooWeak && !p.Shielded && p.WaitMinutes == 0 }

// Permission applies the limits on attacking a city. Other places are always open.
func (a Approach) Permission() Permission {
	p := Permission{LeastDefence: ceilDiv(a.AttackScore*70, 100)}
	if a.Target != City {
		return p
	}
	p.TooWeak, p.Shielded = a.Defence < p.LeastDefence, a.Shielded
	if a.Attacked {
		p.WaitMinutes = max(RematchHours*60-a.MinutesAgo, 0)
	}
	return p
}

// Chest follows a war chest through one attack.
type Chest struct {
	Filled Money // by income
	AtRisk Money // once cut to the balance
	Taken  Money
	Left   Money
}

// LootChest fills a chest from income and takes as much of loot as it can give.
func LootChest(income, balance, loot Money) Chest {
	c := Chest{Filled: income.times(50 * Percent)}
	c.AtRisk = min(c.Filled, balance)
	c.Taken = min(loot, c.AtRisk)
	c.Left = c.AtRisk - c.Taken
	return c
}

// EscortShare is what remains of loot, item chance and points when the boss
// marches beside this many waves with units.
func EscortShare(waves int, a Assumptions) Share {
	const penalty = 15
	short := max(FullEscort-waves, 0)
	if !a.EscortCompounds {
		return Whole - Share(short)*penalty*Percent
	}
	kept, of := int64(1), int64(1)
	for range short {
		kept, of = kept*(100-penalty), of*100
	}
	return Share(int64(Whole) * kept / of)
}

// Raid is a finished attack. [Result.Raid] fills one in from a simulated battle.
type Raid struct {
	Target         Target
	FinishedTowers int
	Breach         Share
	Arrived        Money // training cost of the units that arrived
	Fallen         Money // training cost of the units that fell
	Healing        Money
	Loot           Money // before the escort penalty; the game does not say how it is reckoned
	ChestEmptied   Share // of a place's daily chest
	// Chest is a city's [Chest.AtRisk], or a place's daily chest when it is full.
	// Unless ChestKnown, it is taken to be the least that could give the Loot.
	Chest      Money
	ChestKnown bool

	BountiesToday    int // already paid to the attacker
	BossBonusesToday int

	WithBoss     bool
	BossArrived  bool
	BossStranded bool // it neither arrived nor fell
	EscortWaves  int
	LevelFood    Money // what the boss's level costs
}

// BossFell reports whether the boss marched and was lost.
func (r Raid) BossFell() bool { return r.WithBoss && !r.BossArrived && !r.BossStranded }

// Withheld is the reason why a reward is not paid.
type Withheld int

// The reasons. Paid means that there is none.
const (
	Paid Withheld = iota
	NotACity
	BreachTooLow
	DailyLimit
	BossAbsent // it stayed at home, or did not arrive
)

// Bounty is a payment with its working: Rate of the training cost, times Factor.
type Bounty struct {
	Amount   Money
	Rate     Share
	Factor   Share
	Withheld Withheld
}

// Payout is everything that follows from a raid.
type Payout struct {
	Siege          int // percent
	Attacker       Bounty
	Defender       Bounty
	Held           bool
	ShieldHours    int // for the defender
	EndsOwnShield  bool
	Escort         Share // what the escort penalty leaves
	Points         Share // of the points that the target's defence is worth
	BossBonus      Withheld
	InChest        Money // before the raid
	Loot           Money // what the chest can give, less the escort penalty
	FoodLost       Money // by a fallen boss
	AttackerProfit Money // loot and bounty, less the fallen, the healing and the food
}

// Settle works out what a raid pays each side.
func (r Raid) Settle(a Assumptions) Payout {
	p := Payout{
		Siege:         SiegeBonus(r.Target, r.FinishedTowers),
		Held:          r.Breach == 0 || a.HoldBelowHalf && !r.targetFell(),
		Attacker:      r.attackerBounty(),
		ShieldHours:   r.shieldHours(),
		EndsOwnShield: r.Target == City,
		Escort:        Whole,
		BossBonus:     r.bossBonus(),
		InChest:       r.inChest(),
	}
	if r.WithBoss {
		p.Escort = EscortShare(r.EscortWaves, a)
	}
	p.Defender = r.defenderBounty(p.Held)
	p.Points = r.points(p.Escort)
	if r.Breach > 0 {
		p.Loot = min(r.Loot, p.InChest).times(p.Escort)
	}
	if r.BossFell() {
		p.FoodLost = BossFall(r.Target, r.LevelFood, 0).FoodLost
	}
	p.AttackerProfit = p.Loot + p.Attacker.Amount - r.Fallen - r.Healing - p.FoodLost
	return p
}

func (r Raid) inChest() Money {
	chest := r.Loot
	if r.ChestKnown {
		chest = r.Chest
	}
	if r.Target == City {
		return chest
	}
	return chest.times(Whole - r.ChestEmptied)
}

func (r Raid) targetFell() bool { return r.Breach >= 50*Percent }

func bounty(cost Money, rate, factor Share) Bounty {
	return Bounty{Amount: cost.times(rate).times(factor), Rate: rate, Factor: factor}
}

func (r Raid) attackerBounty() Bounty {
	factor := Whole
	switch {
	case r.Target != City:
		return Bounty{Withheld: NotACity}
	case !r.targetFell():
		return Bounty{Withheld: BreachTooLow}
	case r.BountiesToday >= DailyBounties:
		return Bounty{Withheld: DailyLimit}
	case r.Breach >= Whole:
		factor = 150 * Percent
	case r.Breach >= 75*Percent:
		factor = 125 * Percent
	}
	return bounty(r.Arrived, 25*Percent, factor)
}

func (r Raid) defenderBounty(held bool) Bounty {
	if r.Target != City {
		return Bounty{Withheld: NotACity}
	}
	factor := Whole
	if held {
		factor = 150 * Percent
	}
	return bounty(r.Fallen, 35*Percent, factor)
}

func (r Raid) shieldHours() int {
	switch {
	case r.Target != City || r.Breach == 0:
		return 0
	case r.targetFell():
		return 16
	}
	return 9
}

func (r Raid) points(escort Share) Share {
	switch {
	case !r.targetFell():
		return 0
	case r.Target == City:
		return escort
	case r.Target == Fortress:
		return escort * (Whole - r.ChestEmptied) / Whole / 4
	}
	return 0
}

func (r Raid) bossBonus() Withheld {
	switch {
	case !r.WithBoss || !r.BossArrived:
		return BossAbsent
	case r.Target != City:
		return NotACity
	case r.BossBonusesToday >= DailyBossBonuses:
		return DailyLimit
	}
	return Paid
}
