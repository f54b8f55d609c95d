package vehicles

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func tripRoutes(routes gin.IRoutes) {
	routes.GET("/", listTrips).POST("/:trip/end", endTrip)
}

func listTrips(c *gin.Context) {
	c.JSON(http.StatusOK, []string{})
}

func endTrip(c *gin.Context) {
	c.Status(http.StatusNoContent)
}
