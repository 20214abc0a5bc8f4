# The shipped models' categories when the user names none.
overall: plain liking or disliking of the whole, and recommendations
price: what it costs and whether it is worth it
staff and service: how helpful, polite and competent people are
quality: how well it is made or done
reliability: whether it works, or breaks and fails
ease of use: how easy it is to use, set up or understand
speed and waiting: how long things take
delivery and packaging: shipping, and the state in which an order arrives
billing and refunds: wrong charges, payments, returns and cancellations
cleanliness: dirt, smells and hygiene
comfort: beds, seats, temperature and how it feels
noise: unwanted sound
size and fit: how big, small or spacious it is
look and design: appearance, style and atmosphere
features and facilities: what is provided or missing
location and parking: where it is and getting there
food and drink: meals and their taste
content: the story, material or subject matter
