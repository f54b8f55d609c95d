package com.example.hotel.guests;

import com.example.hotel.Paths;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = Paths.CURRENT + "/guests")
public class GuestController extends RecordController {
    @GetMapping("me")
    public String me() {
        return "me";
    }

    @PutMapping("/{id}/cards/{card}")
    public void saveCard(@PathVariable("id") long id, @PathVariable("card") String card) {}

    @Override
    protected String kind() {
        return "guest";
    }
}
