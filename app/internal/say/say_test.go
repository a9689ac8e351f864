package say

import "fmt"

func Example() {
	fmt.Println(Capital(List([]string{"no boss", Count(1, "tower"), Count(1200, "unit")})))
	// Output: No boss, 1 tower and 1,200 units
}
