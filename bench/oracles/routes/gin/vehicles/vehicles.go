// Package vehicles serves the fleet's vehicles and their trips.
package vehicles

import (
	"net/http"

	"example.com/fleet/paths"
	"github.com/gin-gonic/gin"
)

// Handler answers for vehicles.
type Handler struct {
	plates []string
}

// NewHandler starts with an empty fleet.
func NewHandler() *Handler {
	return &Handler{}
}

// Register adds the routes under api.
func (h *Handler) Register(api *gin.RouterGroup) {
	group := api.Group(paths.Vehicles)
	group.GET("", h.List)
	group.POST("", limitBody(1024), h.Create)

	one := group.Group("/:id")
	one.GET("", h.Show)
	one.Handle(http.MethodDelete, "", h.Retire)
	tripRoutes(one.Group("/trips"))
}

// List gives every plate.
func (h *Handler) List(c *gin.Context) {
	c.JSON(http.StatusOK, h.plates)
}

// Create adds a vehicle.
func (h *Handler) Create(c *gin.Context) {
	c.Status(http.StatusCreated)
}

// Show gives one vehicle.
func (h *Handler) Show(c *gin.Context) {
	c.JSON(http.StatusOK, gin.H{"id": c.Param("id")})
}

// Retire removes a vehicle.
func (h *Handler) Retire(c *gin.Context) {
	c.Status(http.StatusNoContent)
}

func limitBody(bytes int64) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, bytes)
	}
}
