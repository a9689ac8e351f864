package polytopiaunits

import p "battlecalc/combat/polytopia"

// moves124 has the movement and the board skills of each unit in table124.
var moves124 = map[string]moves{
	"Warrior":     {1, p.Dash},
	"Rider":       {2, p.Dash | p.Escape},
	"Archer":      {1, p.Dash},
	"Defender":    {1, 0},
	"Swordsman":   {1, p.Dash},
	"Knight":      {3, p.Dash},
	"Catapult":    {1, 0},
	"Mind Bender": {1, 0},
	"Giant":       {1, 0},
	"Cloak":       {2, p.Dash | p.Creep | p.Hide},
	"Dagger":      {1, p.Dash},

	"Raft":       {2, p.Swim},
	"Scout":      {3, p.Dash | p.Swim},
	"Rammer":     {3, p.Dash | p.Swim},
	"Bomber":     {2, p.Swim},
	"Juggernaut": {2, p.Swim},
	"Dinghy":     {2, p.Dash | p.Hide | p.Swim},
	"Pirate":     {2, p.Dash | p.Swim},

	"Mermaid Warrior":   {1, p.Dash | p.Swim | p.Amphibious},
	"Mermaid Archer":    {1, p.Dash | p.Swim | p.Amphibious},
	"Mermaid Defender":  {1, p.Swim | p.Amphibious},
	"Mermaid Swordsman": {1, p.Dash | p.Swim | p.Amphibious},
	"Mermaid Cloak":     {2, p.Dash | p.Creep | p.Hide | p.Swim | p.Amphibious},
	"Mermaid Dagger":    {1, p.Dash | p.Swim | p.Amphibious},
	"Siren":             {1, p.Swim | p.Amphibious},
	"Amphibian":         {2, p.Dash | p.Escape | p.Swim | p.Amphibious},
	"Tridention":        {2, p.Dash | p.Swim | p.Amphibious},
	"Shark":             {3, p.Dash | p.Swim},
	"Puffer":            {2, p.Swim | p.Drench},
	"Jelly":             {2, p.Swim},
	"Crab":              {2, p.Escape | p.Swim | p.Amphibious | p.AutoFlood},

	"Polytaur":    {1, p.Dash},
	"Dragon Egg":  {1, p.Grow},
	"Baby Dragon": {2, p.Dash | p.Escape | p.Fly | p.Grow},
	"Fire Dragon": {3, p.Dash | p.Fly},

	"Mooni":        {2, p.Skate | p.AutoFreeze},
	"Ice Archer":   {1, p.Dash},
	"Battle Sled":  {3, p.Dash | p.Escape | p.Skate},
	"Ice Fortress": {2, p.Escape | p.Skate},
	"Gaami":        {1, p.AutoFreeze | p.FreezeAtWill},

	"Hexapod":       {2, p.Dash | p.Escape | p.Creep | p.Sneak},
	"Kiton":         {1, p.Creep},
	"Phychi":        {2, p.Dash | p.Fly},
	"Mantis":        {1, p.Dash | p.Creep},
	"Exida":         {2, p.Creep},
	"Doomux":        {3, p.Dash | p.Creep},
	"Shaman":        {1, p.Swarm},
	"Centipede":     {2, p.Dash | p.Creep | p.Eat},
	"Segment":       {1, p.Dash | p.Creep | p.Follow},
	"Raychi":        {3, p.Dash | p.Swim},
	"Boomchi":       {2, p.Dash | p.Swim | p.Amphibious},
	"Living Island": {2, p.Swim | p.LeaveAlgae},
	"Moth":          {2, p.Dash | p.Sneak | p.Fly},
	"Insect Egg":    {0, p.Grow},
	"Larva":         {1, p.Dash | p.Creep | p.Grow},

	"Nature Bunny": {1, 0},
}
