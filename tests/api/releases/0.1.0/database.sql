BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE deal (
	date DATE NOT NULL, 
	variant VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	deck VARCHAR NOT NULL, 
	par INTEGER NOT NULL, 
	solution VARCHAR NOT NULL, 
	PRIMARY KEY (date, variant)
);
INSERT INTO "deal" VALUES('2026-12-25','spiderette',1,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',77,'t5-t7 t2-t5 t6-t2 deal t7-t3 t5-t7 t5-t7:2 t5-t4 t5-t6 t1-t3 deal t7-t1 t5-t7 t5-t4 t3-t5 t3-t1 t3-t7 deal t4-t1 t3-t1 t6-t4 t2-t4 t3-t4 t3-t6 t3-t7 t5-t3 t7-t6 t3-t5:2 t2-t3 t2-t6 t7-t3 t2-t7 t2-t4 t7-t2:3 t7-t6:2 t7-t3:2 t6-t7:4 t4-t7:2 t2-t4:3 t6-t2:2 t7-t6:7 t6-t7:9 t6-t7 deal t1-t2 t4-t2:3 t4-t3 t4-t6 t2-t4:5 t4-t2:7 t7-t4:11 t7-t6 t1-t6:3 t1-t3:3 t5-t1:2 t4-t5:12 t7-t5 t7-t4 t7-t5 t7-t1 t4-t7:2 t2-t4:9 t4-t2:10 t4-t1 t4-t7 t6-t4:6 t3-t1:8 t6-t7 t6-t5 t2-t5:10 t1-t7:9 t6-t3 t4-t3:7 t3-t1:9 t7-t2:10 t1-t7:10 t2-t1:10');
INSERT INTO "deal" VALUES('2026-12-25','pyramid',2,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',48,'p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "deal" VALUES('2026-12-25','freecell',3,'7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D 8H AS KH TH QC 3H 9D 6S 8D 3D TC KD 5H 9S 3C 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H',103,'t7-c1 t7-c2 t7-c3 c2-t7 t1-c2 t7-t1:2 t7-f t8-t3 t8-f t4-c4 t4-t6 t8-t3 t4-t8 t7-t4 c2-t7 t2-c2 t2-t7 c1-t2 t8-t2:2 t8-c1 t8-f c4-t8 t4-t8:2 t4-c4 t4-f t1-f c4-t7 t8-c4 t8-f c4-t4 t1-t6:2 t1-f t4-t8:2 t2-t1:4 c1-t4 t2-c4 t2-t4 t2-c1 t2-f t8-f t6-f c3-f t8-f t6-f t6-f c4-t6 t3-c3 t3-c4 t3-t2 t3-f c4-t2 c3-t2 t3-c4 t3-c3 t3-f t8-f t6-f t3-t8 t3-f t6-f t6-f t5-t3 t5-f t6-f c1-t6 t5-t1 t5-c1 t5-f t5-f c1-f t6-f t1-f c3-f t7-c1 t7-f t6-c3 t6-f t1-f t6-f c4-f t2-f t1-c4 t1-t5 t1-f c4-f t3-f c2-f t1-c4 t1-c2 t1-t6 t1-f c3-f c1-f c2-f t6-f t5-f t7-f t8-f t4-f t2-f c4-f t4-f t2-f');
INSERT INTO "deal" VALUES('2026-12-25','klondike-1',4,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',100,'t6-f t6-f deal w-f t5-t7 deal w-t7 deal deal deal deal deal w-f deal deal w-t4 w-t2 deal deal deal w-f deal deal w-f deal deal deal w-f deal w-f t2-f w-f w-f deal deal deal deal w-f w-t4 deal deal w-f w-t7 t2-t7 t2-f recycle deal w-f t7-f deal deal w-f t7-f t5-f t7-f t7-f t4-f t5-t1 t3-t4 t3-f t7-f t5-f deal w-f t7-f t7-f t5-f deal deal w-f t4-f deal w-f deal deal w-f t6-f t1-f t7-t2 t7-t1 t4-t6 t4-f t4-f t6-t4:2 t6-f t7-f t2-f t4-t3:3 t4-f t6-f t3-f t3-f t7-f t3-f w-f t1-f t3-f t1-f w-f w-f');
INSERT INTO "deal" VALUES('2026-12-25','klondike-3',5,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',93,'t6-f t6-f deal deal deal w-t4 w-t2 w-f deal w-f t5-t7 deal deal w-t2 w-f t2-f w-t5 w-t5 w-t5 t3-t4 deal deal w-t6 t2-t6:2 t2-f recycle deal w-f w-t7 deal deal deal deal w-t7 w-f t7-f recycle deal w-t3 w-t2 w-f t5-f t5-f t6-f t5-f t6-f t6-f t5-f t7-f t3-f t7-f t3-f t7-f t5-t1 t5-f t5-f deal w-f t4-f w-t5 w-f deal deal w-f t7-f t7-f w-f t6-f t1-f t5-f t7-t5 t7-t5 w-t5 w-f t4-t6 t4-f t4-f t6-t4:2 t6-f t7-f t4-t3:3 t4-f t6-f t3-f t3-f t7-f t3-f t5-f t3-f t5-f t1-f t2-f t5-f');
INSERT INTO "deal" VALUES('2026-12-25','spidike',6,'JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H',95,'t5-f t1-t3 deal t2-f t5-t3 t1-t2 deal t3-f t5-t2 t4-t5 t4-t7 t4-t1 t7-t1:2 t6-t1 t6-t5 t6-t1 t6-f t7-t1 t7-t4 t6-t4 t7-t4 t7-f t7-f t6-f t3-f t1-f t6-f t1-f t1-t6 deal t7-f t3-f t4-t3 t2-t7 t2-t1 t4-t7:2 deal t2-f t1-t6 t3-t1 t2-t6 t2-t1:2 t2-t3 t7-t2:4 t7-f t7-f t4-t7:2 t5-f t3-f t3-f t3-f t5-t3 t5-t7 t5-t4 t5-f t5-t2 t6-t2 t6-t7:2 t7-f t7-f t5-f t6-f t3-t4:2 t1-t6:3 t6-f t6-f t6-f t6-f t2-f t1-t2:2 t2-f t2-f t1-t2:2 t1-f t4-f t4-f t4-f t4-t6 t3-t6 t3-f t4-f t6-f t6-f t3-f t2-f t2-f t2-f t2-f t2-f t2-f t2-f t1-f t7-f t7-f t7-f');
INSERT INTO "deal" VALUES('2026-12-25','spider-2',7,'JH 8H 3H TH 5H 8H 4S 4S QH KH 4H 2S 2H 8S 3H QH AS 6S 3S 8H KS 7S KS 6S AS 2H 7S TS 9H 6S QH 6H 9H TS JH JS 8S 9S 2S 4H 4S 3S QH 5S 9H 9S 7H 3H 8H 9S 7S 3S 2H 4S TH 6H 4H TH AH 4H 5S 7H QS KS 3S QS 6S JH 2S 2H TS TS 5H AH KH 3H 7H 7S AH 9H 8S 5S 2S QS 7H JS 6H KH 5S QS 6H KS KH 9S JH AH TH JS 8S JS AS 5H 5H AS',142,'t2-t4 t9-t5 t9-t4 t3-t8 t7-t5 t7-t6 t7-t6 t7-t4 t2-t7 t2-t5 deal t9-t10 t9-t4 t9-t6 t2-t8 t7-t8 t7-t8:2 t2-t7 t2-t8 t2-t4 t10-t2:2 t5-t8 t5-t1:4 t5-t9 t1-t9:5 t6-t3 t7-t4 t5-t7 t5-t6 t6-t5:2 t5-t9:3 t6-t5:3 t6-t2 t6-t9 t8-t9 t7-t8 t6-t7 t4-t6 t4-t2:3 t6-t2 t6-t10 t1-t6 t3-t1 t6-t10 t4-t6:4 t6-t4:4 t4-t6:5 t5-t4:3 t4-t5:4 t4-t10 t10-t4:2 t8-t4:5 t8-t10:2 t8-t3:2 t10-t8:3 t4-t10:8 t10-t4:9 t4-t5:6 t6-t8:5 t10-t6 t8-t10:5 t10-t2:6 deal t5-t1 t10-t6 t9-t3 t4-t2 t4-t8:3 t4-t2 t10-t4 t9-t10:12 t8-t10:4 t3-t8 t3-t10 t3-t8:3 t3-t9 t3-t2 t2-t9:3 t8-t9:7 t8-t7 t6-t9 t4-t7 t3-t4 t9-t4:12 t1-t9:2 t9-t1 t3-t9 t6-t3 t3-t6:2 t7-t3 deal t4-t7 t4-t1:12 t1-t8:3 t10-t4 t8-t10:4 t3-t6:2 t1-t3 t5-t10 t9-t2 t10-t9 t3-t1 t2-t3 t9-t2:2 t3-t9 t8-t3 t8-t7 t9-t8:2 t2-t9:3 t6-t3:3 deal t2-t8:2 t7-t1 t5-t7 t5-t8:10 t4-t5 t8-t7:3 t1-t8:2 deal t7-t4:10 t3-t1 t9-t3 t9-t4 t1-t4:3 t6-t1:2 t2-t6 t3-t4:5 t6-t4:4 t1-t4:3 t1-t8 t2-t5:7 t10-t6 t10-t3 t5-t3:8 t3-t4:10 t2-t1:3 t10-t2:9 t6-t2 t9-t8:3 t8-t1:7 t7-t5 t1-t5:11');
INSERT INTO "deal" VALUES('2026-12-24','spiderette',1,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',77,'t5-t7 t2-t5 t6-t2 deal t7-t3 t5-t7 t5-t7:2 t5-t4 t5-t6 t1-t3 deal t7-t1 t5-t7 t5-t4 t3-t5 t3-t1 t3-t7 deal t4-t1 t3-t1 t6-t4 t2-t4 t3-t4 t3-t6 t3-t7 t5-t3 t7-t6 t3-t5:2 t2-t3 t2-t6 t7-t3 t2-t7 t2-t4 t7-t2:3 t7-t6:2 t7-t3:2 t6-t7:4 t4-t7:2 t2-t4:3 t6-t2:2 t7-t6:7 t6-t7:9 t6-t7 deal t1-t2 t4-t2:3 t4-t3 t4-t6 t2-t4:5 t4-t2:7 t7-t4:11 t7-t6 t1-t6:3 t1-t3:3 t5-t1:2 t4-t5:12 t7-t5 t7-t4 t7-t5 t7-t1 t4-t7:2 t2-t4:9 t4-t2:10 t4-t1 t4-t7 t6-t4:6 t3-t1:8 t6-t7 t6-t5 t2-t5:10 t1-t7:9 t6-t3 t4-t3:7 t3-t1:9 t7-t2:10 t1-t7:10 t2-t1:10');
INSERT INTO "deal" VALUES('2026-12-24','pyramid',2,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',48,'p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "deal" VALUES('2026-12-24','freecell',3,'7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D 8H AS KH TH QC 3H 9D 6S 8D 3D TC KD 5H 9S 3C 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H',103,'t7-c1 t7-c2 t7-c3 c2-t7 t1-c2 t7-t1:2 t7-f t8-t3 t8-f t4-c4 t4-t6 t8-t3 t4-t8 t7-t4 c2-t7 t2-c2 t2-t7 c1-t2 t8-t2:2 t8-c1 t8-f c4-t8 t4-t8:2 t4-c4 t4-f t1-f c4-t7 t8-c4 t8-f c4-t4 t1-t6:2 t1-f t4-t8:2 t2-t1:4 c1-t4 t2-c4 t2-t4 t2-c1 t2-f t8-f t6-f c3-f t8-f t6-f t6-f c4-t6 t3-c3 t3-c4 t3-t2 t3-f c4-t2 c3-t2 t3-c4 t3-c3 t3-f t8-f t6-f t3-t8 t3-f t6-f t6-f t5-t3 t5-f t6-f c1-t6 t5-t1 t5-c1 t5-f t5-f c1-f t6-f t1-f c3-f t7-c1 t7-f t6-c3 t6-f t1-f t6-f c4-f t2-f t1-c4 t1-t5 t1-f c4-f t3-f c2-f t1-c4 t1-c2 t1-t6 t1-f c3-f c1-f c2-f t6-f t5-f t7-f t8-f t4-f t2-f c4-f t4-f t2-f');
INSERT INTO "deal" VALUES('2026-12-24','klondike-1',4,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',100,'t6-f t6-f deal w-f t5-t7 deal w-t7 deal deal deal deal deal w-f deal deal w-t4 w-t2 deal deal deal w-f deal deal w-f deal deal deal w-f deal w-f t2-f w-f w-f deal deal deal deal w-f w-t4 deal deal w-f w-t7 t2-t7 t2-f recycle deal w-f t7-f deal deal w-f t7-f t5-f t7-f t7-f t4-f t5-t1 t3-t4 t3-f t7-f t5-f deal w-f t7-f t7-f t5-f deal deal w-f t4-f deal w-f deal deal w-f t6-f t1-f t7-t2 t7-t1 t4-t6 t4-f t4-f t6-t4:2 t6-f t7-f t2-f t4-t3:3 t4-f t6-f t3-f t3-f t7-f t3-f w-f t1-f t3-f t1-f w-f w-f');
INSERT INTO "deal" VALUES('2026-12-24','klondike-3',5,'KC 2D QC 7H 6S 8H TH 4D 7D JH 9D JS QS 8S 9C QD TC QH TS 5D 6H KS 7C AD 4H AS JD 8D AC 6D 3D KH 6C TD 2S 3C 9H KD 7S 3S 9S 2C 3H 4C AH 2H JC 5H 8C 4S 5S 5C',93,'t6-f t6-f deal deal deal w-t4 w-t2 w-f deal w-f t5-t7 deal deal w-t2 w-f t2-f w-t5 w-t5 w-t5 t3-t4 deal deal w-t6 t2-t6:2 t2-f recycle deal w-f w-t7 deal deal deal deal w-t7 w-f t7-f recycle deal w-t3 w-t2 w-f t5-f t5-f t6-f t5-f t6-f t6-f t5-f t7-f t3-f t7-f t3-f t7-f t5-t1 t5-f t5-f deal w-f t4-f w-t5 w-f deal deal w-f t7-f t7-f w-f t6-f t1-f t5-f t7-t5 t7-t5 w-t5 w-f t4-t6 t4-f t4-f t6-t4:2 t6-f t7-f t4-t3:3 t4-f t6-f t3-f t3-f t7-f t3-f t5-f t3-f t5-f t1-f t2-f t5-f');
INSERT INTO "deal" VALUES('2026-12-24','spidike',6,'JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H',95,'t5-f t1-t3 deal t2-f t5-t3 t1-t2 deal t3-f t5-t2 t4-t5 t4-t7 t4-t1 t7-t1:2 t6-t1 t6-t5 t6-t1 t6-f t7-t1 t7-t4 t6-t4 t7-t4 t7-f t7-f t6-f t3-f t1-f t6-f t1-f t1-t6 deal t7-f t3-f t4-t3 t2-t7 t2-t1 t4-t7:2 deal t2-f t1-t6 t3-t1 t2-t6 t2-t1:2 t2-t3 t7-t2:4 t7-f t7-f t4-t7:2 t5-f t3-f t3-f t3-f t5-t3 t5-t7 t5-t4 t5-f t5-t2 t6-t2 t6-t7:2 t7-f t7-f t5-f t6-f t3-t4:2 t1-t6:3 t6-f t6-f t6-f t6-f t2-f t1-t2:2 t2-f t2-f t1-t2:2 t1-f t4-f t4-f t4-f t4-t6 t3-t6 t3-f t4-f t6-f t6-f t3-f t2-f t2-f t2-f t2-f t2-f t2-f t2-f t1-f t7-f t7-f t7-f');
INSERT INTO "deal" VALUES('2026-12-24','spider-2',7,'JH 8H 3H TH 5H 8H 4S 4S QH KH 4H 2S 2H 8S 3H QH AS 6S 3S 8H KS 7S KS 6S AS 2H 7S TS 9H 6S QH 6H 9H TS JH JS 8S 9S 2S 4H 4S 3S QH 5S 9H 9S 7H 3H 8H 9S 7S 3S 2H 4S TH 6H 4H TH AH 4H 5S 7H QS KS 3S QS 6S JH 2S 2H TS TS 5H AH KH 3H 7H 7S AH 9H 8S 5S 2S QS 7H JS 6H KH 5S QS 6H KS KH 9S JH AH TH JS 8S JS AS 5H 5H AS',142,'t2-t4 t9-t5 t9-t4 t3-t8 t7-t5 t7-t6 t7-t6 t7-t4 t2-t7 t2-t5 deal t9-t10 t9-t4 t9-t6 t2-t8 t7-t8 t7-t8:2 t2-t7 t2-t8 t2-t4 t10-t2:2 t5-t8 t5-t1:4 t5-t9 t1-t9:5 t6-t3 t7-t4 t5-t7 t5-t6 t6-t5:2 t5-t9:3 t6-t5:3 t6-t2 t6-t9 t8-t9 t7-t8 t6-t7 t4-t6 t4-t2:3 t6-t2 t6-t10 t1-t6 t3-t1 t6-t10 t4-t6:4 t6-t4:4 t4-t6:5 t5-t4:3 t4-t5:4 t4-t10 t10-t4:2 t8-t4:5 t8-t10:2 t8-t3:2 t10-t8:3 t4-t10:8 t10-t4:9 t4-t5:6 t6-t8:5 t10-t6 t8-t10:5 t10-t2:6 deal t5-t1 t10-t6 t9-t3 t4-t2 t4-t8:3 t4-t2 t10-t4 t9-t10:12 t8-t10:4 t3-t8 t3-t10 t3-t8:3 t3-t9 t3-t2 t2-t9:3 t8-t9:7 t8-t7 t6-t9 t4-t7 t3-t4 t9-t4:12 t1-t9:2 t9-t1 t3-t9 t6-t3 t3-t6:2 t7-t3 deal t4-t7 t4-t1:12 t1-t8:3 t10-t4 t8-t10:4 t3-t6:2 t1-t3 t5-t10 t9-t2 t10-t9 t3-t1 t2-t3 t9-t2:2 t3-t9 t8-t3 t8-t7 t9-t8:2 t2-t9:3 t6-t3:3 deal t2-t8:2 t7-t1 t5-t7 t5-t8:10 t4-t5 t8-t7:3 t1-t8:2 deal t7-t4:10 t3-t1 t9-t3 t9-t4 t1-t4:3 t6-t1:2 t2-t6 t3-t4:5 t6-t4:4 t1-t4:3 t1-t8 t2-t5:7 t10-t6 t10-t3 t5-t3:8 t3-t4:10 t2-t1:3 t10-t2:9 t6-t2 t9-t8:3 t8-t1:7 t7-t5 t1-t5:11');
CREATE TABLE entry (
	player_id VARCHAR NOT NULL, 
	date DATE NOT NULL, 
	variant VARCHAR NOT NULL, 
	unassisted BOOLEAN NOT NULL, 
	score INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	actions INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	arrival BIGINT NOT NULL, 
	log VARCHAR, 
	PRIMARY KEY (player_id, date, variant, unassisted), 
	FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','pyramid',0,-999952,1,48,2,1798200011848492,'hint hint p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','overall',0,-1999849,2,151,2,1798200011923861,NULL);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','pyramid',1,-999948,1,52,0,1798200011910783,'p22-f undo p22-f undo p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','overall',1,-1999845,2,155,0,1798200011923861,NULL);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','freecell',1,-999897,1,103,0,1798200011923861,'t7-c1 t7-c2 t7-c3 c2-t7 t1-c2 t7-t1:2 t7-f t8-t3 t8-f t4-c4 t4-t6 t8-t3 t4-t8 t7-t4 c2-t7 t2-c2 t2-t7 c1-t2 t8-t2:2 t8-c1 t8-f c4-t8 t4-t8:2 t4-c4 t4-f t1-f c4-t7 t8-c4 t8-f c4-t4 t1-t6:2 t1-f t4-t8:2 t2-t1:4 c1-t4 t2-c4 t2-t4 t2-c1 t2-f t8-f t6-f c3-f t8-f t6-f t6-f c4-t6 t3-c3 t3-c4 t3-t2 t3-f c4-t2 c3-t2 t3-c4 t3-c3 t3-f t8-f t6-f t3-t8 t3-f t6-f t6-f t5-t3 t5-f t6-f c1-t6 t5-t1 t5-c1 t5-f t5-f c1-f t6-f t1-f c3-f t7-c1 t7-f t6-c3 t6-f t1-f t6-f c4-f t2-f t1-c4 t1-t5 t1-f c4-f t3-f c2-f t1-c4 t1-c2 t1-t6 t1-f c3-f c1-f c2-f t6-f t5-f t7-f t8-f t4-f t2-f c4-f t4-f t2-f');
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-25','freecell',0,-999897,1,103,0,1798200011923861,NULL);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-24','pyramid',1,-999952,1,48,0,1798200011945276,'p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-24','pyramid',0,-999952,1,48,0,1798200011945276,NULL);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-24','overall',0,-999952,1,48,0,1798200011945276,NULL);
INSERT INTO "entry" VALUES('1d05982dfb33a948','2026-12-24','overall',1,-999952,1,48,0,1798200011945276,NULL);
INSERT INTO "entry" VALUES('704133604ab18702','2026-12-25','overall',0,-1999810,2,190,1,1798200011999382,NULL);
INSERT INTO "entry" VALUES('704133604ab18702','2026-12-25','pyramid',1,-999952,1,48,0,1798200011968810,'p22-f deal deal p23+w p16+p24 deal p17+w p11+p25 p18+p26 deal w-f deal deal deal p12+w deal p7+w deal deal w-f deal deal p19+w deal deal p27+w p20+p28 deal deal deal p13+w deal deal deal p14+w p9+p21 p8+p15 p4+p5 p2+p10 deal deal deal p6+w deal recycle deal p3+w p1-f');
INSERT INTO "entry" VALUES('704133604ab18702','2026-12-25','overall',1,-999952,1,48,0,1798200011968810,NULL);
INSERT INTO "entry" VALUES('704133604ab18702','2026-12-25','pyramid',0,-999952,1,48,0,1798200011968810,NULL);
INSERT INTO "entry" VALUES('704133604ab18702','2026-12-25','spider-2',0,-999858,1,142,1,1798200011999382,'hint t2-t4 t9-t5 t9-t4 t3-t8 t7-t5 t7-t6 t7-t6 t7-t4 t2-t7 t2-t5 deal t9-t10 t9-t4 t9-t6 t2-t8 t7-t8 t7-t8:2 t2-t7 t2-t8 t2-t4 t10-t2:2 t5-t8 t5-t1:4 t5-t9 t1-t9:5 t6-t3 t7-t4 t5-t7 t5-t6 t6-t5:2 t5-t9:3 t6-t5:3 t6-t2 t6-t9 t8-t9 t7-t8 t6-t7 t4-t6 t4-t2:3 t6-t2 t6-t10 t1-t6 t3-t1 t6-t10 t4-t6:4 t6-t4:4 t4-t6:5 t5-t4:3 t4-t5:4 t4-t10 t10-t4:2 t8-t4:5 t8-t10:2 t8-t3:2 t10-t8:3 t4-t10:8 t10-t4:9 t4-t5:6 t6-t8:5 t10-t6 t8-t10:5 t10-t2:6 deal t5-t1 t10-t6 t9-t3 t4-t2 t4-t8:3 t4-t2 t10-t4 t9-t10:12 t8-t10:4 t3-t8 t3-t10 t3-t8:3 t3-t9 t3-t2 t2-t9:3 t8-t9:7 t8-t7 t6-t9 t4-t7 t3-t4 t9-t4:12 t1-t9:2 t9-t1 t3-t9 t6-t3 t3-t6:2 t7-t3 deal t4-t7 t4-t1:12 t1-t8:3 t10-t4 t8-t10:4 t3-t6:2 t1-t3 t5-t10 t9-t2 t10-t9 t3-t1 t2-t3 t9-t2:2 t3-t9 t8-t3 t8-t7 t9-t8:2 t2-t9:3 t6-t3:3 deal t2-t8:2 t7-t1 t5-t7 t5-t8:10 t4-t5 t8-t7:3 t1-t8:2 deal t7-t4:10 t3-t1 t9-t3 t9-t4 t1-t4:3 t6-t1:2 t2-t6 t3-t4:5 t6-t4:4 t1-t4:3 t1-t8 t2-t5:7 t10-t6 t10-t3 t5-t3:8 t3-t4:10 t2-t1:3 t10-t2:9 t6-t2 t9-t8:3 t8-t1:7 t7-t5 t1-t5:11');
CREATE TABLE player (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "player" VALUES('1d05982dfb33a948','Ada','active');
INSERT INTO "player" VALUES('28125c16a2b1a8ca','Rude','banned');
INSERT INTO "player" VALUES('704133604ab18702','李 🌸','active');
INSERT INTO "player" VALUES('eb12f25dcfe89ceb','','erased');
CREATE TABLE tally (
	date DATE NOT NULL, 
	variant VARCHAR NOT NULL, 
	unassisted BOOLEAN NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (date, variant, unassisted, score)
)
 WITHOUT ROWID

;
INSERT INTO "tally" VALUES('2026-12-24','overall',0,-999952,1);
INSERT INTO "tally" VALUES('2026-12-24','overall',1,-999952,1);
INSERT INTO "tally" VALUES('2026-12-24','pyramid',0,-999952,1);
INSERT INTO "tally" VALUES('2026-12-24','pyramid',1,-999952,1);
INSERT INTO "tally" VALUES('2026-12-25','freecell',0,-999897,1);
INSERT INTO "tally" VALUES('2026-12-25','freecell',1,-999897,1);
INSERT INTO "tally" VALUES('2026-12-25','overall',0,-1999849,1);
INSERT INTO "tally" VALUES('2026-12-25','overall',0,-1999810,1);
INSERT INTO "tally" VALUES('2026-12-25','overall',0,-999952,0);
INSERT INTO "tally" VALUES('2026-12-25','overall',0,-999950,0);
INSERT INTO "tally" VALUES('2026-12-25','overall',0,-999946,0);
INSERT INTO "tally" VALUES('2026-12-25','overall',1,-1999845,1);
INSERT INTO "tally" VALUES('2026-12-25','overall',1,-999952,1);
INSERT INTO "tally" VALUES('2026-12-25','overall',1,-999950,0);
INSERT INTO "tally" VALUES('2026-12-25','overall',1,-999948,0);
INSERT INTO "tally" VALUES('2026-12-25','overall',1,-999946,0);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',0,-999952,2);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',0,-999950,0);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',0,-999946,0);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',1,-999952,1);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',1,-999950,0);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',1,-999948,1);
INSERT INTO "tally" VALUES('2026-12-25','pyramid',1,-999946,0);
INSERT INTO "tally" VALUES('2026-12-25','spider-2',0,-999858,1);
CREATE TABLE token (
	digest VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES player (id)
)
 WITHOUT ROWID

;
INSERT INTO "token" VALUES('28ec3598b8b00d3f4acb5ba1bd223793dad339238c77425a9c6d34aad819bb73','28125c16a2b1a8ca');
INSERT INTO "token" VALUES('4f3965be810c3f96bad07ec447ba44a5d150b2247445c92b6ea7521f2fb32a1e','eb12f25dcfe89ceb');
INSERT INTO "token" VALUES('96e99633fe71bca232bc14956aa8a2e8895c2dc5d22f1d80f4cbf510ccc2e1fd','704133604ab18702');
INSERT INTO "token" VALUES('d5679486becc9422509592fccc94c1568896b313d321062a2a31bcf5ddd99501','1d05982dfb33a948');
INSERT INTO "token" VALUES('d684cc29722097d514a162f74b0e714f2130f5abe7110111afdfa9971472db39','1d05982dfb33a948');
CREATE TABLE transfer (
	player_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "transfer" VALUES('704133604ab18702','c3f7698f3241d7d9fa80bc795b75733ae5e101e940903198b55b804eff8fd387',1798200612000000);
CREATE UNIQUE INDEX ix_transfer_digest ON transfer (digest);
CREATE INDEX ix_entry_ranking ON entry (unassisted, variant, date, score, hints, arrival, player_id);
COMMIT;
