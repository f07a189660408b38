dice-not-a-sum = “{ $text }” is not a sum of dice and numbers. Write something like 2d6+3.
