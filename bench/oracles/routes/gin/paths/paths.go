// Package paths names the parts of the service's addresses.
package paths

const (
	API      = "/api"
	Current  = API + "/v2"
	Vehicles = "/vehicles"
)
