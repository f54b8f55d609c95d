package com.example.hotel.site;

import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;

@Controller
@RequestMapping("${hotel.desk-path}")
class DeskController {
    @RequestMapping(value = "/arrivals", method = RequestMethod.GET)
    String arrivals() {
        return "arrivals";
    }

    @PatchMapping("${hotel.keys-path:/keys}/{room}")
    String recode(@PathVariable("room") int room) {
        return "keys";
    }
}
