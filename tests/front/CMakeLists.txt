refract_test(front)
